// Command serve serves a folder on the loopback address, for make run.
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: serve FOLDER PORT")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+os.Args[2])
	if err != nil {
		log.Printf("%v; taking a free port instead", err)
		listener, err = net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			log.Fatal(err)
		}
	}
	files := http.FileServer(http.Dir(os.Args[1]))
	server := http.Server{ReadHeaderTimeout: 10 * time.Second}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
	fmt.Printf("Torres de Hanói is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	log.Fatal(server.Serve(listener))
}
