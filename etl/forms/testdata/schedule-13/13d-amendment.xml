<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/schedule13D" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>SCHEDULE 13D/A</submissionType>
    <previousAccessionNumber>0009100001-25-000001</previousAccessionNumber>
    <filerInfo><filer><filerCredentials><cik>0009100001</cik><ccc>XXXXXXXX</ccc></filerCredentials></filer><liveTestFlag>LIVE</liveTestFlag></filerInfo>
  </headerData>
  <formData>
    <coverPageHeader>
      <amendmentNo>1</amendmentNo>
      <securitiesClassTitle>Common Stock</securitiesClassTitle>
      <dateOfEvent>05/28/2025</dateOfEvent>
      <previouslyFiledFlag>false</previouslyFiledFlag>
      <issuerInfo>
        <issuerCIK>0009200001</issuerCIK><issuerCUSIP>99001T105</issuerCUSIP><issuerName>Tarn &amp; Fell, Inc.</issuerName>
        <address><com:street1>400 Kiln Road</com:street1><com:city>Dayton</com:city><com:stateOrCountry>OH</com:stateOrCountry><com:zipCode>45402</com:zipCode></address>
      </issuerInfo>
      <authorizedPersons>
        <notificationInfo><personName>Odile Marrowby</personName><personPhoneNum>207-555-0142</personPhoneNum></notificationInfo>
      </authorizedPersons>
    </coverPageHeader>
    <reportingPersons>
      <reportingPersonInfo>
        <reportingPersonCIK>0009100001</reportingPersonCIK><reportingPersonName>Quillfeather Capital LLC</reportingPersonName>
        <memberOfGroup>a</memberOfGroup><fundType>WC</fundType><fundType>AF</fundType><citizenshipOrOrganization>DE</citizenshipOrOrganization>
        <soleVotingPower>0</soleVotingPower><sharedVotingPower>2100000</sharedVotingPower><soleDispositivePower>0</soleDispositivePower><sharedDispositivePower>2100000</sharedDispositivePower>
        <aggregateAmountOwned>2100000</aggregateAmountOwned><isAggregateExcludeShares>N</isAggregateExcludeShares>
        <percentOfClass>8.4</percentOfClass><typeOfReportingPerson>IA</typeOfReportingPerson>
      </reportingPersonInfo>
      <reportingPersonInfo>
        <reportingPersonNoCIK>Y</reportingPersonNoCIK><reportingPersonName>Caspian T. Holloweth</reportingPersonName>
        <citizenshipOrOrganization>X1</citizenshipOrOrganization>
        <soleVotingPower>50000.5</soleVotingPower><sharedVotingPower>2100000</sharedVotingPower><soleDispositivePower>50000.5</soleDispositivePower><sharedDispositivePower>2100000</sharedDispositivePower>
        <aggregateAmountOwned>2150000.5</aggregateAmountOwned><percentOfClass>8.6</percentOfClass>
        <typeOfReportingPerson>IN</typeOfReportingPerson><typeOfReportingPerson>HC</typeOfReportingPerson>
        <commentContent>Includes the shares of the adviser.</commentContent>
      </reportingPersonInfo>
    </reportingPersons>
    <items1To7>
      <item1><securityTitle>Common Stock</securityTitle><issuerName>Tarn &amp; Fell, Inc.</issuerName></item1>
      <item4><transactionPurpose>The holders have asked for a seat on the board.</transactionPurpose></item4>
      <item5><listOfShareholders>None.</listOfShareholders></item5>
    </items1To7>
    <signatureInfo>
      <signaturePerson>
        <signatureReportingPerson>Quillfeather Capital LLC</signatureReportingPerson>
        <signatureDetails><signature>/s/ Caspian T. Holloweth</signature><title>Managing Member</title><date>05/30/2025</date></signatureDetails>
        <signatureDetails><signature>/s/ Odile Marrowby</signature><title>Secretary</title><date>05/30/2025</date></signatureDetails>
      </signaturePerson>
    </signatureInfo>
  </formData>
</edgarSubmission>
