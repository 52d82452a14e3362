package lesson

import "math"

const (
	secondsInDay  = 24 * 60 * 60
	secondsInYear = 365 * secondsInDay
)

func growth(s *script) {
	s.from, s.spare, s.to = 1, 2, 3
	discs := s.Between(19, 22)
	s.tower(discs)
	s.ask(Guess, "guess")
	s.offerNamed(2, "minutes", "hours", "days", "years")
	s.plays(0, 7)

	s.views("", "binary")
	moves := minimum(discs, 3)
	s.number("moves", moves)
	s.slip("minus", moves+1)
	s.slip("times", int64(2*discs-1), int64(discs*discs-1))
	s.Chapter = "halves"
	s.note()

	days := float64(moves) / secondsInDay
	s.ask(Number, "days", moves)
	s.Answer.Number, s.Tolerance, s.args[0] = days, 0.1, math.Round(10*days)/10
	s.OneDecimal = true
	s.slipNear("hours", 24*days)
	s.slipNear("minutes", 24*60*days)
	s.slipNear("sixty", 60*days)
	s.plays(int(moves)-3, int(moves))
	s.At = 0

	s.views("", "")
	extra := s.Between(3, 7)
	faster := int64(1) << extra
	s.number("robot", int64(discs+extra), faster, extra)
	s.slip("proportion", int64(discs)*faster, int64(discs)+faster)
	s.slip("extra", int64(extra))
	s.note()

	s.tower(64)
	s.ask(Guess, "legend")
	s.offerNamed(3, "century", "million", "earth", "longer")
	s.plays(0, 7)

	s.views("", "binary")
	speed := s.Between(2, 9)
	slowly := float64(s.route.Len()) / secondsInYear
	years := slowly / float64(speed)
	s.ask(Number, "years", speed, s.route.Len()/secondsInYear)
	s.Answer.Number, s.Tolerance, s.args[0] = years, years/20, int64(years)
	s.slipNear("speed", slowly)
	s.slipNear("speed", slowly*float64(speed))
	s.note()
	s.slipNear("in-days", years*365)
	s.slipNear("zeros", years*1000)
	s.slipNear("zeros", years/1000)

	s.newTable("square", 1, 2, 3, 4, 5)
	s.row("grains", func(square int) any { return 1 << (square - 1) })
	square := s.Between(9, 14)
	s.tower(square)
	grains := minimum(square-1, 3) + 1
	s.number("square", grains, square-1)
	s.slip("doublings", 2*grains, 2*grains-1)
	s.slip("adding", int64(2*square), int64(2*square-2))
	s.plays(0, int(grains))
	s.consults()

	s.row("so-far", func(square int) any { return minimum(square, 3) })
	s.tower(15 + s.Between(0, 3))
	total := int64(s.route.Len())
	s.number("total", total)
	s.slip("last", total/2+1)
	s.slip("minus", total+1)
	s.consults()

	s.tower(64)
	s.ask(Choice, "last", s.route.Len())
	s.shuffle("right", "same", "less", "double")
	s.Demo.From, s.Demo.Until = s.route.Len()/2, s.route.Len()/2+1
}
