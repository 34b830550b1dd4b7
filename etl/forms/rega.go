package forms

var regulationA = &Family{
	Name:    "reg-a",
	Version: 1,
	Types:   []string{"1-A"},
}
