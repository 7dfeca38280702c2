package table

import "testing"

func woken(w *Watcher) bool {
	select {
	case <-w.Woken():
		return true
	default:
		return false
	}
}

func TestPresenceOutlastsAReloadAndASecondTab(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		onlooker := s.table().Watch("")
		closeFirst, closeSecond := s.connect(ada), s.connect(ada)
		closeFirst()
		s.pass(callerLingers)
		closeSecond()
		s.pass(pageLingers / 2)
		s.want("present, and news of it", []bool{s.view().Players["blue"].Present, woken(onlooker)}, []bool{true, false})
		s.pass(pageLingers / 2)
		s.want("news, and present", []bool{woken(onlooker), s.view().Players["blue"].Present}, []bool{true, false})
	})
}

func TestAWatcherOfATableThatHasLeftMemoryIsNotLeftWaiting(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=me"))
		opened := s.table()
		s.pass(2 * idleAfter)
		_, err := opened.Watch(ada).Read(0)
		s.want("the error", err.Error(), "the table left memory before it was watched")
	})
}

func TestAWatcherThatChangesPlayerIsToldAndTheFirstLeaves(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		s.do(bo, "join")
		onlooker, w := s.table().Watch(""), s.table().Watch(ada)
		woken(w)
		w.Identify(bo)
		s.want("told of the new seats", woken(w), true)
		s.pass(pageLingers)
		s.want("told of Ada's leaving", woken(onlooker), true)
	})
}

func TestReactionsAreFixedBriefAndNotInTheLog(t *testing.T) {
	inScene(t, func(s *scene) {
		s.create(aeroplane("", "blue=me green=open"))
		s.wantRefusal(s.table().React(stranger, "hello"), "not-a-player")
		s.wantRefusal(s.table().React(ada, "you smell"), "bad-reaction")
		s.must(s.table().React(ada, "hello"))
		s.wantRefusal(s.table().React(ada, "wow"), "too-fast")
		s.want("reaction and seq", []any{s.view().Players["blue"].Reaction.Name, s.view().Seq}, []any{"hello", 1})
		s.pass(reactionLife)
		s.want("the reaction", s.view().Players["blue"].Reaction, (*Reaction)(nil))
	})
}
