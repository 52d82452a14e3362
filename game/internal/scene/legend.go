package scene

func (v *view) drawLegend(string) {}
