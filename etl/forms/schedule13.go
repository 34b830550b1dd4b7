package forms

var schedule13 = &Family{
	Name:    "schedule-13",
	Version: 1,
	Types:   []string{"SCHEDULE 13D"},
}
