package locale

import "strconv"

// Date writes a day with its month's name. A year's digits are not grouped.
func Date(year, month, day int) Msg { return M("legend.date", day, Month(month), strconv.Itoa(year)) }

// Month names a month, counted from 1.
func Month(month int) Msg { return M("legend.month." + strconv.Itoa(month)) }
