package query

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for script, want := range map[string][]string{
		"":                          nil,
		" ; -- a;\n/* b; */;":       nil,
		"a; b;\n-- done":            {"a", " b"},
		`a ';''', ";"; b`:           {`a ';''', ";"`, " b"},
		`a e'\';'; date'\'; b`:      {`a e'\';'`, ` date'\'`, " b"},
		"a -- it's;\n, b; c":        {"a -- it's;\n, b", " c"},
		"a /* /* ; */ ; */; b":      {"a /* /* ; */ ; */", " b"},
		"a $$;$$, $x$ $$; $x$; b$1": {"a $$;$$, $x$ $$; $x$", " b$1"},
		"a; /* never closed":        {"a", " /* never closed"},
	} {
		if got := split(script); !slices.Equal(got, want) {
			t.Errorf("split(%q) = %q, want %q", script, got, want)
		}
	}
}
