package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for queue := newApp().VisibleCommands(); len(queue) > 0; queue = slices.Concat(queue[1:], queue[0].VisibleCommands()) {
		if _, examples, _ := strings.Cut(queue[0].Description, "Example:"); !strings.Contains(examples, " "+queue[0].Name) {
			t.Errorf("the help of %s has no example of it", queue[0].Name)
		}
	}
}

func TestATableFitsATerminalWithoutCuttingNumbers(t *testing.T) {
	for room, want := range map[int]string{
		0:  "name                                n\n──────────────────────────  ─────────\nLarkspur Robotics, Inc. DE  123456789\n東京\\x1b                            1\n",
		32: "name                           n\n─────────────────────  ─────────\nLarkspur Robotics, I…  123456789\n東京\\x1b                       1\n",
		30: "name  Larkspur Robotics, Inc. DE\nn     123456789\n\nname  東京\\x1b\nn     1\n\n",
	} {
		var out strings.Builder
		table := &textTable{out: &out, room: room}
		table.addColumn("name", false)
		table.addColumn("n", true)
		_, _ = table.add([]string{"Larkspur Robotics, Inc. DE", "123456789"}), table.add([]string{"東京\x1b", "1"})
		if err := table.flush(); err != nil || out.String() != want {
			t.Errorf("in %d columns: %v\n%s\nwant:\n%s", room, err, &out, want)
		}
	}
}
