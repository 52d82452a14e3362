package letters

import "testing"

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"JOSÉ": "jose", "Jose\u0301": "jose", "Güell, Çàò": "guell, cao", "Muñoz": "mun~oz", "MUN\u0303OZ": "mun~oz",
		"Ștefan Dvořák": "stefan dvorak", "Пётр": "петр", "सुनील": "सुनील", "李": "李",
	} {
		if got := Fold(text); got != want || Fold(got) != got {
			t.Errorf("%s folds to %s, and then to %s", text, got, Fold(got))
		}
	}
	if Same("Peña", "Pena") || Fold("Peña") < Fold("Penzol") || Fold("Peña") > Fold("Peón") {
		t.Error("ñ is not a letter between n and o")
	}
}
