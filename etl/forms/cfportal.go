package forms

var fundingPortal = &Family{
	Name:    "cfportal",
	Version: 1,
	Types:   []string{"CFPORTAL"},
}
