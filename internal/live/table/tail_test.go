package table

import "testing"

func TestAWatcherReadsTheSameEventsHoweverFarBehind(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		w, seen := s.table().Watch(""), s.events()
		for range 3 * tailLength {
			s.step(ada)
			latest, err := w.Read(len(seen))
			s.must(err)
			seen = append(seen, latest.Events...)
		}
		s.want("the events read one by one", len(seen), 1+3*tailLength)
		for since := range len(seen) + 1 {
			update, err := w.Read(since)
			s.must(err)
			s.want("the events", s.json(update.Events), s.json(seen[since:]))
		}
		s.want("the events in memory", len(s.table().journal.tail), tailLength)
	})
}

func TestATakeBackThatCannotBeStoredLeavesTheLine(t *testing.T) {
	inScene(t, func(s *scene) {
		s.arrange(football("", "home=me away=me"), looseBall)
		for _, move := range shuffle {
			s.do(ada, "move "+move)
		}
		before := s.json(s.table().View(ada), s.record())
		s.sql(`CREATE TRIGGER broken BEFORE INSERT ON events BEGIN SELECT raise(FAIL, 'broken'); END`)
		_, err := s.try(ada, action("takeback"))
		s.want("failed", err != nil, true)
		s.want("the match", s.json(s.table().View(ada), s.record()), before)
		s.sql(`DROP TRIGGER broken`)
		s.want("the position", s.do(ada, "takeback", "takeback", "takeback", "takeback").Position, looseBall)
	})
}
