package page

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// packedExtras are the downloads that only some readers need, by name: see web/src/engine/extra-downloads.js.
type packedExtras map[string][]byte

func packExtras(contents map[string]string, compress Compressor) (packedExtras, error) {
	extras := packedExtras{}
	for name, content := range contents {
		packed, err := compress([]byte(content))
		if err != nil {
			return nil, err
		}
		extras[name] = packed
	}
	return extras, nil
}

// files returns each as a file of the site, and as a script for where that cannot be fetched.
func (e packedExtras) files() map[string][]byte {
	files := map[string][]byte{}
	for name, packed := range e {
		files[name+".bin"] = packed
		files[name+"-part.js"] = fmt.Appendf(nil, `hanoiExtra(%q,"%s")`, name, base64.StdEncoding.EncodeToString(packed))
	}
	return files
}

// tags returns them as the single file holds them.
func (e packedExtras) tags() string {
	var tags strings.Builder
	for _, name := range slices.Sorted(maps.Keys(e)) {
		fmt.Fprintf(&tags, `<script type="text/plain" id="hanoi-%s">%s</script>`, name, base64.StdEncoding.EncodeToString(e[name]))
	}
	return tags.String()
}

func extraSizes(contents map[string]string) map[string]int {
	sizes := map[string]int{}
	for name, content := range contents {
		sizes[name] = len(content)
	}
	return sizes
}
