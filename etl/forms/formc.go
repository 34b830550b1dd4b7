package forms

var formC = &Family{
	Name:    "form-c",
	Version: 1,
	Types:   []string{"C", "C/A"},
}
