<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/formc" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>C</submissionType>
    <filerInfo>
      <filer><filerCredentials><filerCik>0009900007</filerCik></filerCredentials></filer>
      <liveTestFlag>LIVE</liveTestFlag>
      <flags><confirmingCopyFlag>false</confirmingCopyFlag></flags>
    </filerInfo>
  </headerData>
  <formData>
    <issuerInformation>
      <issuerInfo>
        <nameOfIssuer>Kelp &amp; Kettle, Inc.</nameOfIssuer>
        <legalStatus>
          <legalStatusForm>Corporation</legalStatusForm>
          <jurisdictionOrganization>DE</jurisdictionOrganization>
          <dateIncorporation>03-14-2021</dateIncorporation>
        </legalStatus>
        <issuerAddress>
          <com:street1>12 Cannery Row</com:street1>
          <com:city>Astoria</com:city>
          <com:stateOrCountry>OR</com:stateOrCountry>
          <com:zipCode>97103</com:zipCode>
        </issuerAddress>
        <issuerWebsite>https://kelp.example</issuerWebsite>
      </issuerInfo>
      <isCoIssuer>N</isCoIssuer>
      <companyName>Tidepool Portal LLC</companyName>
      <commissionCik>0009900009</commissionCik>
      <commissionFileNumber>007-99001</commissionFileNumber>
      <crdNumber>000990009</crdNumber>
    </issuerInformation>
    <offeringInformation>
      <compensationAmount>7% of the amount raised</compensationAmount>
      <securityOfferedType>Other</securityOfferedType>
      <securityOfferedOtherDesc>Simple Agreement for Future Equity</securityOfferedOtherDesc>
      <noOfSecurityOffered>40000</noOfSecurityOffered>
      <price>1.25000</price>
      <offeringAmount>50000.00</offeringAmount>
      <overSubscriptionAccepted>Y</overSubscriptionAccepted>
      <overSubscriptionAllocationType>First-come, first-served basis</overSubscriptionAllocationType>
      <maximumOfferingAmount>1235000.00</maximumOfferingAmount>
      <deadlineDate>12-01-2025</deadlineDate>
    </offeringInformation>
    <annualReportDisclosureRequirements>
      <currentEmployees>4.50</currentEmployees>
      <totalAssetMostRecentFiscalYear>181200.40</totalAssetMostRecentFiscalYear>
      <totalAssetPriorFiscalYear>90311.00</totalAssetPriorFiscalYear>
      <revenueMostRecentFiscalYear>240118.00</revenueMostRecentFiscalYear>
      <revenuePriorFiscalYear>0.00</revenuePriorFiscalYear>
      <netIncomeMostRecentFiscalYear>-61020.15</netIncomeMostRecentFiscalYear>
      <issueJurisdictionSecuritiesOffering>OR</issueJurisdictionSecuritiesOffering>
      <issueJurisdictionSecuritiesOffering>WA</issueJurisdictionSecuritiesOffering>
    </annualReportDisclosureRequirements>
    <signatureInfo>
      <issuerSignature>
        <issuer>Kelp &amp; Kettle, Inc.</issuer>
        <issuerSignature>Odile Marchbanks</issuerSignature>
        <issuerTitle>CEO</issuerTitle>
      </issuerSignature>
      <signaturePersons>
        <signaturePerson>
          <personSignature>/s/ Odile Marchbanks</personSignature>
          <personTitle>CEO</personTitle>
          <signatureDate>05-14-2025</signatureDate>
        </signaturePerson>
        <signaturePerson>
          <personSignature>/s/ Ines Calloway</personSignature>
          <personTitle>Director</personTitle>
          <signatureDate>05-14-2025</signatureDate>
        </signaturePerson>
      </signaturePersons>
    </signatureInfo>
  </formData>
</edgarSubmission>