package forms

var form13F = &Family{
	Name:    "13f",
	Version: 1,
	Types:   []string{"13F-HR"},
}
