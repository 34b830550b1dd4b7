package forms

var nport = &Family{
	Name:    "n-port",
	Version: 1,
	Types:   []string{"NPORT-P"},
}
