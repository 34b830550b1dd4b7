<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/rega/onekfiler" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>1-K</submissionType>
    <filerInfo>
      <filer><issuerCredentials><cik>0009100030</cik></issuerCredentials></filer>
      <flags><shellCompanyFlag>N</shellCompanyFlag></flags>
      <reportingPeriod>12-31-2024</reportingPeriod>
    </filerInfo>
  </headerData>
  <formData>
    <item1>
      <formIndication>Annual Report</formIndication>
      <fiscalYearEnd>12-31-2024</fiscalYearEnd>
      <street1>77 Furrow Rd</street1>
      <city>Ames</city>
      <stateOrCountry>IA</stateOrCountry>
      <zipCode>50010</zipCode>
      <phoneNumber>515-555-0188</phoneNumber>
      <issuedSecuritiesTitle>Common Stock</issuedSecuritiesTitle>
    </item1>
    <item1Info>
      <issuerName>Loamworks Farms, Inc.</issuerName>
      <cik>0009100030</cik>
      <jurisdictionOrganization>IA</jurisdictionOrganization>
    </item1Info>
    <item2><regArule257>false</regArule257></item2>
    <summaryInfo>
      <commissionFileNumber>024-99030</commissionFileNumber>
      <offeringQualificationDate>03-04-2024</offeringQualificationDate>
      <offeringCommenceDate>03-05-2024</offeringCommenceDate>
      <qualifiedSecuritiesSold>1100000</qualifiedSecuritiesSold>
      <offeringSecuritiesSold>310000</offeringSecuritiesSold>
      <pricePerSecurity>10.0000</pricePerSecurity>
      <aggregrateOfferingPrice>3000000.00</aggregrateOfferingPrice>
      <aggregrateOfferingPriceHolders>100000.00</aggregrateOfferingPriceHolders>
      <legalSpName>Adeyemi Law</legalSpName>
      <legalSpName>PLLC</legalSpName>
      <legalFees>45000.00</legalFees>
      <crdNumberBrokerDealer>0</crdNumberBrokerDealer>
      <issuerNetProceeds>2955000.00</issuerNetProceeds>
    </summaryInfo>
  </formData>
</edgarSubmission>
