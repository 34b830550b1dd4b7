package forms

import "edgaretl/etl/table"

// transmission is how a form reached EDGAR, as the schemas with a headerData
// element spell it. Published filings hold little of it.
type transmission struct {
	SchemaVersion      string     `from:"schemaVersion" doc:"The version of the SEC's schema."`
	TestOrLive         string     `from:"headerData/filerInfo/liveTestFlag" doc:"LIVE, or TEST for a trial filing."`
	IsConfirmingCopy   table.Bool `from:"headerData/filerInfo/flags/confirmingCopyFlag" doc:"It is an electronic copy of a paper filing."`
	ReturnCopy         table.Bool `from:"headerData/filerInfo/flags/returnCopyFlag" doc:"The filer asked for a return copy."`
	OverrideInternet   table.Bool `from:"headerData/filerInfo/flags/overrideInternetFlag" doc:"The filer asked for notices on the filing website only."`
	ContactName        string     `from:"headerData/filerInfo/contact/contactName|headerData/filerInfo/contact/name" doc:"The filer's contact; EDGAR does not publish it."`
	ContactPhone       string     `from:"headerData/filerInfo/contact/contactPhoneNumber|headerData/filerInfo/contact/phone" doc:"The contact's phone."`
	ContactEmail       string     `from:"headerData/filerInfo/contact/contactEmailAddress|headerData/filerInfo/contact/email" doc:"The contact's email address."`
	NotificationEmails []string   `from:"headerData/filerInfo/notifications/notificationEmailAddress" doc:"Where EDGAR sent its notices."`
	EmbeddedDocuments  table.JSON `from:"documents" doc:"Exhibits sent inside the XML. EDGAR publishes them as documents of their own instead."`
}
