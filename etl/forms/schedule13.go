package forms

import (
	"slices"
	"strings"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Schedules 13D and 13G report who holds more than 5% of a class: 13D for those
// who may seek control, 13G for the rest. Their schemas say the same things
// under different names, so the paths come in pairs, 13D first.
var schedule13 = &Family{
	Name:      "schedule-13",
	Version:   1,
	Types:     []string{"SCHEDULE 13D", "SCHEDULE 13D/A", "SCHEDULE 13G", "SCHEDULE 13G/A"},
	Fetch:     WholeSubmission,
	Documents: []any{schedule13Filing{}},
}

type schedule13Filing struct {
	_ struct{} `table:"schedule_13_filings" from:"edgarSubmission" doc:"One row per Schedule 13D or 13G in XML, amendments included."`
	Filed
	Form                    string   `from:"headerData/submissionType" doc:"SCHEDULE 13D or SCHEDULE 13G, with /A for an amendment."`
	FilerCIK                table.ID `from:"headerData/filerInfo/filer/filerCredentials/cik" doc:"The holder that files for all the reporting persons."`
	PreviousAccessionNumber string   `from:"headerData/previousAccessionNumber" doc:"An earlier filing of the statement that it amends."`

	schedule13Cover `from:"formData/coverPageHeader"`
	schedule13Items `from:"formData/items1To7|formData/items"`

	Exhibits      string `from:"formData/items1To7/item7/filedExhibits|formData/exhibitInfo" doc:"The filer's list of exhibits."`
	SignatureNote string `from:"formData/signatureInfo/commentText|formData/signatureComments" doc:"A note on the signatures."`
	envelope

	Persons     xmlbind.Rows[schedule13Person]    `from:"formData/reportingPersons/reportingPersonInfo|formData/coverPageHeaderReportingPersonDetails"`
	Contacts    xmlbind.Rows[schedule13Contact]   `from:"formData/coverPageHeader/authorizedPersons/notificationInfo"`
	Signatories xmlbind.Rows[schedule13Signatory] `from:"formData/signatureInfo/signaturePerson|formData/signatureInformation"`
}

type schedule13Cover struct {
	AmendmentNumber    table.Int  `from:"amendmentNo" doc:"The amendment's number."`
	ClassTitle         string     `from:"securitiesClassTitle" doc:"The class of securities."`
	EventDate          table.Date `from:"dateOfEvent|eventDateRequiresFilingThisStatement" doc:"The date of the event that requires the filing."`
	IssuerCIK          table.ID   `from:"issuerInfo/issuerCIK|issuerInfo/issuerCik" doc:"The issuer of the securities."`
	IssuerName         string     `from:"issuerInfo/issuerName" doc:"Its name."`
	CUSIPs             []string   `from:"issuerInfo/issuerCUSIP|issuerInfo/issuerCusip|issuerInfo/issuerCusips/issuerCusipNumber" col:"cusips" doc:"The CUSIPs of the securities, as typed."`
	Issuer             Address    `from:"issuerInfo/address|issuerInfo/issuerPrincipalExecutiveOfficeAddress" col:"issuer_" doc:"The issuer's principal office."`
	PreviouslyFiled13G table.Bool `from:"previouslyFiledFlag" col:"previously_filed_13g" doc:"13D: the holding was reported on a 13G before."`
	Rules              []string   `from:"designateRulesPursuantThisScheduleFiled/designateRulePursuantThisScheduleFiled" doc:"13G: Rule 13d-1(b) for institutions, (c) for passive investors, (d) for exempt ones."`
}

type schedule13Items struct {
	ItemSecurityTitle     string  `from:"item1/securityTitle" doc:"13D Item 1: the class of securities."`
	ItemIssuerName        string  `from:"item1/issuerName" doc:"Item 1: the issuer's name."`
	ItemIssuer            Address `from:"item1/issuerPrincipalAddress" col:"item_issuer_" doc:"13D Item 1: the issuer's principal office."`
	ItemIssuerAddress     string  `from:"item1/issuerPrincipalExecutiveOfficeAddress" doc:"13G Item 1: the issuer's principal office."`
	Introduction          string  `from:"item1/commentText" doc:"13D Item 1: the filer's comment."`
	FilingPersons         string  `from:"item2/filingPersonName" doc:"Item 2: who files, in prose."`
	FilingPersonAddresses string  `from:"item2/principalBusinessAddress|item2/principalBusinessOfficeOrResidenceAddress" doc:"Item 2: their addresses."`
	Citizenship           string  `from:"item2/citizenship" doc:"Item 2: their citizenship."`

	Occupations         string `from:"item2/principalJob" doc:"13D Item 2: their occupations."`
	CriminalProceedings string `from:"item2/hasBeenConvicted" doc:"13D Item 2(d): convictions in the last five years."`
	CivilProceedings    string `from:"item2/convictionDescription" doc:"13D Item 2(e): securities law judgments in the last five years."`
	SourceOfFunds       string `from:"item3/fundsSource" doc:"13D Item 3: the source and amount of funds."`
	Purpose             string `from:"item4/transactionPurpose" doc:"13D Item 4: the purpose of the transaction."`
	Interest            string `from:"item5/percentageOfClassSecurities" doc:"13D Item 5(a): the number and percentage held, in prose."`
	Powers              string `from:"item5/numberOfShares" doc:"13D Item 5(b): the powers to vote and sell, in prose."`
	RecentTransactions  string `from:"item5/transactionDesc" doc:"13D Item 5(c): trades in the last sixty days."`
	CeasedToHold        string `from:"item5/date5PercentOwnership" doc:"13D Item 5(e): when the holding fell to 5% or less, in prose."`
	Arrangements        string `from:"item6/contractDescription" doc:"13D Item 6: contracts and understandings about the securities."`

	OtherBeneficiaries string `from:"item5/listOfShareholders|item6/ownershipMoreThan5PercentOnBehalfOfAnotherPerson" doc:"13D Item 5(d) or 13G Item 6: others with a right to the dividends or proceeds."`

	FilerTypes                 []string   `from:"item3/typeOfPersonFiling" doc:"13G Item 3: the kinds of institution filing, such as IA."`
	OtherFilerType             string     `from:"item3/otherTypeOfPersonFiling" doc:"13G Item 3: another kind."`
	AmountOwnedText            string     `from:"item4/amountBeneficiallyOwned" doc:"13G Item 4: the amount owned, as free text."`
	PercentOfClassText         string     `from:"item4/classPercent" doc:"13G Item 4: the percentage, as free text."`
	SoleVotingPowerText        string     `from:"item4/numberOfSharesPersonHas/solePowerOrDirectToVote" doc:"13G Item 4: shares voted alone, as free text."`
	SharedVotingPowerText      string     `from:"item4/numberOfSharesPersonHas/sharedPowerOrDirectToVote" doc:"13G Item 4: shares voted with others, as free text."`
	SoleDispositivePowerText   string     `from:"item4/numberOfSharesPersonHas/solePowerOrDirectToDispose" doc:"13G Item 4: shares that can be sold alone, as free text."`
	SharedDispositivePowerText string     `from:"item4/numberOfSharesPersonHas/sharedPowerOrDirectToDispose" doc:"13G Item 4: shares that can be sold with others, as free text."`
	OwnsFivePercentOrLess      table.Bool `from:"item5/classOwnership5PercentOrLess" doc:"13G Item 5: the holding has fallen to 5% or less."`
	Subsidiaries               string     `from:"item7/subsidiaryIdentificationAndClassification" doc:"13G Item 7: the subsidiaries that acquired the securities."`
	GroupMembers               string     `from:"item8/identificationAndClassificationOfGroupMembers" doc:"13G Item 8: the members of the group."`
	GroupDissolution           string     `from:"item9/groupDissolutionNotice" doc:"13G Item 9: notice that the group is dissolved."`
	Certifications             string     `from:"item10/certifications" doc:"13G Item 10: the certifications."`

	Item3NotApplicable  table.Bool `from:"item3/notApplicableFlag" doc:"13G Item 3 does not apply."`
	Item5NotApplicable  table.Bool `from:"item5/notApplicableFlag" doc:"13G Item 5 does not apply."`
	Item6NotApplicable  table.Bool `from:"item6/notApplicableFlag" doc:"13G Item 6 does not apply."`
	Item7NotApplicable  table.Bool `from:"item7/notApplicableFlag" doc:"13G Item 7 does not apply."`
	Item8NotApplicable  table.Bool `from:"item8/notApplicableFlag" doc:"13G Item 8 does not apply."`
	Item9NotApplicable  table.Bool `from:"item9/notApplicableFlag" doc:"13G Item 9 does not apply."`
	Item10NotApplicable table.Bool `from:"item10/notApplicableFlag" doc:"13G Item 10 does not apply."`
}

func (s *schedule13Filing) finish(f *filing) {
	f.filerCIK = s.FilerCIK
	f.addParty(party{relation: "issuer", name: companyName(s.IssuerName), cik: s.IssuerCIK, address: s.Issuer.filed(), isSubject: true})

	// A 13G seldom gives its reporting persons' CIKs. Only the header has the filer's name beside its CIK.
	for i := range f.headerParties {
		if p := &f.headerParties[i]; p.Role == "filed-by" {
			f.addPartyAt(party{
				relation: p.Role, name: edgarName(p.Name), cik: p.CIK, address: headerAddress(p), phone: p.Phone, jurisdiction: p.StateOfIncorporation,
			}, int64(i+1))
		}
	}
}

type schedule13Person struct {
	_ struct{} `table:"schedule_13_persons" doc:"One row per reporting person's cover page on a Schedule 13D or 13G. The persons of a filing mostly report the same shares: never sum them."`
	Line
	Name                  string     `from:"reportingPersonName" doc:"The person or firm."`
	CIK                   table.ID   `from:"reportingPersonCIK|reportingCik" doc:"Its CIK; rare on a 13G."`
	HasNoCIK              table.Bool `from:"reportingPersonNoCIK|reportingCikNotPresentInEdgarFlag" doc:"It has no CIK."`
	GroupMembership       string     `from:"memberOfGroup|memberGroup" doc:"a if it affirms being in a group; b if it disclaims that."`
	SourcesOfFunds        []string   `from:"fundType" doc:"13D: SC the issuer, BK bank, AF affiliate, WC working capital, PF personal funds, OO other."`
	HasLegalProceedings   table.Bool `from:"legalProceedings" doc:"13D: Item 2(d) or 2(e) discloses proceedings."`
	Citizenship           string     `from:"citizenshipOrOrganization" doc:"The EDGAR place code of its citizenship or organisation."`
	ownedPowers           `from:".|reportingPersonBeneficiallyOwnedNumberOfShares"`
	SharesOwned           table.Decimal6  `from:"aggregateAmountOwned|reportingPersonBeneficiallyOwnedAggregateNumberOfShares" doc:"All the shares that it owns beneficially."`
	ExcludesCertainShares table.Bool      `from:"isAggregateExcludeShares|aggregateAmountExcludesCertainSharesFlag" doc:"That amount leaves out shares that it disclaims."`
	PercentOfClass        table.Decimal24 `from:"percentOfClass|classPercent" doc:"That amount as a percentage of the class: 5.1 is 5.1%."`
	Types                 []string        `from:"typeOfReportingPerson" doc:"IN individual, CO corporation, PN partnership, IA adviser, HC holding company, and so on."`
	Comment               string          `from:"commentContent|comments" doc:"The filer's comment."`
}

type ownedPowers struct {
	SoleVotingPower        table.Decimal6 `from:"soleVotingPower" doc:"Shares that it votes alone."`
	SharedVotingPower      table.Decimal6 `from:"sharedVotingPower" doc:"Shares that it votes with others."`
	SoleDispositivePower   table.Decimal6 `from:"soleDispositivePower" doc:"Shares that it can sell alone."`
	SharedDispositivePower table.Decimal6 `from:"sharedDispositivePower" doc:"Shares that it can sell with others."`
}

func (p *schedule13Person) finish(f *filing) {
	named := party{relation: "reporting-person", name: typedName(p.Name), cik: p.CIK}
	// EDGAR's web form fills in the filer's own name, which reads LAST FIRST.
	for i := range f.headerParties {
		if strings.EqualFold(f.headerParties[i].Name, p.Name) {
			named.name = edgarName(p.Name)
		}
	}
	// HC and OO are also ticked for people who control a holder.
	if !slices.Contains(p.Types, "IN") && slices.ContainsFunc(p.Types, func(t string) bool { return t != "HC" && t != "OO" }) {
		named.name = companyName(p.Name)
	}
	if !named.name.isPerson {
		named.jurisdiction = p.Citizenship
	}
	f.addParty(named)
}

type schedule13Contact struct {
	_ struct{} `table:"schedule_13_contacts" doc:"One row per person authorised to receive notices about a Schedule 13D."`
	Line
	Name    string `from:"personName" doc:"The contact; often a lawyer."`
	Phone   string `from:"personPhoneNum" doc:"The contact's phone."`
	Address `from:"personAddress"`
}

func (c *schedule13Contact) finish(f *filing) {
	f.addParty(party{relation: "contact", name: typedName(c.Name), address: c.filed(), phone: c.Phone})
}

type schedule13Signatory struct {
	_ struct{} `table:"schedule_13_signatories" doc:"One row per reporting person in the signature block of a Schedule 13D or 13G."`
	Line
	Name       string                            `from:"signatureReportingPerson|reportingPersonName" doc:"The reporting person that is signed for."`
	Signatures xmlbind.Rows[schedule13Signature] `from:"signatureDetails"`
}

type schedule13Signature struct {
	_ struct{} `table:"schedule_13_signatures" doc:"One row per signature for a row of schedule_13_signatories."`
	Subline
	Signature     string     `from:"signature" doc:"The signature as typed."`
	Title         string     `from:"title" doc:"The signer's name and title, as typed."`
	SignatureDate table.Date `from:"date" doc:"The date signed."`
}
