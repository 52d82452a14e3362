package scene

func (v *view) drawMap() {}
