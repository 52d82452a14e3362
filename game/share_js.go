package game

import "hanoi/game/internal/app"

func callShare(*app.State, string, []string) any { return nil }
