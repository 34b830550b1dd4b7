package forms

var form144 = &Family{
	Name:    "form-144",
	Version: 1,
	Types:   []string{"144"},
}
