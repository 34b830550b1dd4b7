package mdm

const (
	// maxRounds is the length of a path of shared keys beyond which a whole plan is cheaper.
	maxRounds = 40
	// recordMemory is what DuckDB may use for each record of an increment. It would fill more with blocks that it reads once.
	recordMemory = 2 << 10
)

// extent is how many records have changed, and how many there are.
type extent struct{ Changed, Known int64 }

// isLarge tells when a whole plan is cheaper, as after a first golden copy.
func (e extent) isLarge() bool { return e.Changed > max(10_000, e.Known/8) }

// describeScope fills the working tables for the changed records, and for all
// that the rules could connect with them. It returns how many changed.
func describeScope(s *script) (changed int64) {
	s.exec("mdm/begin.sql")
	whole, size := s.args["whole"] == true, firstRow[extent](s, "mdm/changes.sql")
	if !whole && size.Changed == 0 {
		return 0
	}
	s.setRules("") // the index gets ahead of the masters, so a plan that is cut short must be followed by a whole one
	if whole {
		describeAll(s)
	} else if size.isLarge() || !describeIncrement(s, size.Changed) {
		s.args["whole"] = true
		describeScope(s)
		return size.Changed
	}
	s.exec("mdm/describe_gleif.sql")
	s.exec("mdm/describe_roles.sql")
	return size.Changed
}

func describeAll(s *script) {
	s.resizeMemory(memory)
	s.exec("mdm/describe_edgar.sql")
	s.exec("mdm/keys.sql")
	s.exec("mdm/index.sql")
	s.exec("mdm/crowd.sql")
}

// describeIncrement widens the scope until it is closed, or gives up.
func describeIncrement(s *script, records int64) (isClosed bool) {
	s.resizeMemory(min(memory, records*recordMemory))
	s.exec("mdm/describe_edgar.sql")
	s.exec("mdm/keys.sql")
	s.exec("mdm/reindex.sql")
	s.exec("mdm/crowd.sql")
	s.exec("mdm/settle.sql")
	s.exec("mdm/open_scope.sql")
	for range maxRounds {
		round := firstRow[struct{ InScope, Reached int64 }](s, "mdm/widen.sql")
		s.resizeMemory(min(memory, max(records, round.InScope+round.Reached)*recordMemory))
		if round.Reached == 0 {
			s.exec("mdm/describe_edgar.sql")
			return true
		}
	}
	return false
}
