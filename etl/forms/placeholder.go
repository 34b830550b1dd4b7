package forms

// placeholders is embedded by the tables whose schema allows N/A in place of a
// number, date or boolean. The column is then NULL, and named here.
type placeholders struct {
	NotApplicable []string `when:"N/A" doc:"The columns of this row that are NULL because they were filed as N/A."`
}
