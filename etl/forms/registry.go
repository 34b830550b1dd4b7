package forms

// registry lists the form families that have tables of their own.
var registry = []*Family{
	formD,
	ownership,
	formC,
	fundingPortal,
	regulationA,
	regulationAReport,
	form13F,
	form144,
	schedule13,
	nport,
}
