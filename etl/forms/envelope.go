package forms

import "edgaretl/etl/table"

// envelope is the group of columns for what a filer tells EDGAR about the
// submission itself. The schemas with a headerData element share it, each in its own spelling.
type envelope struct {
	SchemaVersion      string     `from:"schemaVersion" doc:"The version of the SEC's schema."`
	TestOrLive         string     `from:"headerData/filerInfo/liveTestFlag" doc:"LIVE, or TEST for a trial filing."`
	CCC                string     `from:"headerData/filerInfo/filer/filerCredentials/filerCcc|headerData/filerInfo/filer/filerCredentials/ccc|headerData/filerInfo/filer/issuerCredentials/ccc|headerData/filerInfo/filer/credentials/ccc" doc:"The filer's access code; EDGAR masks it."`
	IsConfirmingCopy   table.Bool `from:"headerData/filerInfo/flags/confirmingCopyFlag" doc:"It is an electronic copy of a paper filing."`
	ReturnCopy         table.Bool `from:"headerData/filerInfo/flags/returnCopyFlag" doc:"The filer asked for a return copy."`
	OverrideInternet   table.Bool `from:"headerData/filerInfo/flags/overrideInternetFlag" doc:"The filer asked for notices on the filing website only."`
	ContactName        string     `from:"headerData/filerInfo/contact/contactName|headerData/filerInfo/contact/name" doc:"The filer's contact; EDGAR does not publish it."`
	ContactPhone       string     `from:"headerData/filerInfo/contact/contactPhone|headerData/filerInfo/contact/contactPhoneNumber|headerData/filerInfo/contact/phone" doc:"The contact's phone."`
	ContactEmail       string     `from:"headerData/filerInfo/contact/contactEmail|headerData/filerInfo/contact/contactEmailAddress|headerData/filerInfo/contact/email" doc:"The contact's email address."`
	NotificationEmails []string   `from:"headerData/filerInfo/notifications/notificationEmail|headerData/filerInfo/notifications/notificationEmailAddress" doc:"Where EDGAR sent its notices."`
	EmbeddedDocuments  table.JSON `from:"documents" doc:"Exhibits embedded in the XML. EDGAR moves them out before it publishes."`
}
