package scene

func (v *view) drawList() {}
