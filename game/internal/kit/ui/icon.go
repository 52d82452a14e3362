package ui

import "hanoi/game/internal/kit/sprite"

// An Icon is a small picture made of lines.
type Icon = sprite.Icon

// The icons. The font has none of these shapes.
const (
	IconPlay    Icon = "M8 6L18 12L8 18Z"
	IconPause   Icon = "M7 6L9 6L9 18L7 18ZM15 6L17 6L17 18L15 18Z"
	IconStop    Icon = "M7 7L17 7L17 17L7 17Z"
	IconFirst   Icon = "M6 6L6 18M18 7L10 12L18 17Z"
	IconLast    Icon = "M18 6L18 18M6 7L14 12L6 17Z"
	IconBack    Icon = "M15 6L9 12L15 18"
	IconForward Icon = "M9 6L15 12L9 18"
	IconUp      Icon = "M6 15L12 9L18 15"
	IconDown    Icon = "M6 9L12 15L18 9"
	IconUndo    Icon = "M9 4L4 9L9 14M4 9L14 9Q20 9 20 14Q20 19 14 19L10 19"
	IconRedo    Icon = "M15 4L20 9L15 14M20 9L10 9Q4 9 4 14Q4 19 10 19L14 19"
	IconClose   Icon = "M6 6L18 18M18 6L6 18"
	IconCheck   Icon = "M5 13L10 18L19 7"
	IconMenu    Icon = "M4 7L20 7M4 12L20 12M4 17L20 17"
	IconPlus    Icon = "M12 6L12 18M6 12L18 12"
	IconMinus   Icon = "M6 12L18 12"
	IconLeft    Icon = "M20 12L4 12M10 6L4 12L10 18"
	IconSolve   Icon = "M8 6L18 12L8 18L8 6"
	IconPennant Icon = "M1 4L23 11L1 18Z"
	IconEye     Icon = "M2 12Q12 1 22 12Q12 23 2 12M12 10Q14 10 14 12Q14 14 12 14Q10 14 10 12Q10 10 12 10"
	IconPerson  Icon = "M12 4Q16 4 16 8Q16 12 12 12Q8 12 8 8Q8 4 12 4M5 21Q5 15 12 15Q19 15 19 21"
	IconPencil  Icon = "M4 20L5 15L16 4L20 8L9 19ZM13 7L17 11"
	IconBin     Icon = "M4 7L20 7M9 7L9 4L15 4L15 7M6 7L7 20L17 20L18 7"
	IconFlag    Icon = "M6 21L6 4M6 4L19 8L6 13Z"
)
