package cli

import (
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestCheckWritesATableForASpreadsheet(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, list := range map[string]string{"=1+1.txt": "A->B\nA->C\nB->C\n", "núñez;=2,b.txt": "A->B\nA->B\n"} {
		if err := os.WriteFile(name, []byte(list), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for lang, want := range map[string]struct {
		separator rune
		heading   string
	}{"en": {',', "file"}, "es": {';', "archivo"}} {
		out := runLine("hanoi check --csv =1+1.txt núñez;=2,b.txt @absent --lang " + lang)
		table, marked := strings.CutPrefix(out, "\ufeff")
		table, failed := strings.CutSuffix(table, "\r\n[exit 2]\n")
		in := csv.NewReader(strings.NewReader(table))
		in.Comma = want.separator
		rows, err := in.ReadAll()
		if err != nil || !marked || !failed || len(rows) != 4 || rows[0][0] != want.heading {
			t.Fatalf("%v in %q", err, out)
		}
		for i, cells := range [][]string{
			{"'=1+1.txt", "optimal", "2", "3", "3", ""},
			{"núñez;'=2,b.txt", "illegal", "2", "1", "3", "2"},
			{"'@absent", "unreadable", "", "", "", ""},
		} {
			if got := rows[i+1]; !slices.Equal(got[:len(cells)], cells) || got[len(cells)] == "" {
				t.Errorf("%s: got %q, want %q and a message", lang, got, cells)
			}
		}
	}
}

func TestCountTooLongForASpreadsheetStaysText(t *testing.T) {
	if out := runLine("echo A->B | hanoi check --csv --discs 64"); !strings.Contains(out, ",'18446744073709551615,") {
		t.Error(out)
	}
}
