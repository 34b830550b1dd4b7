<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/rega/oneafiler" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>1-A/A</submissionType>
    <filerInfo>
      <filer>
        <issuerCredentials><cik>0009100030</cik></issuerCredentials>
        <offeringFileNumber>024-99030</offeringFileNumber>
      </filer>
    </filerInfo>
    <coIssuerInfo><co-filer><coIssuerCredentials><cik>0009100031</cik></coIssuerCredentials></co-filer></coIssuerInfo>
  </headerData>
  <formData>
    <employeesInfo>
      <issuerName>Loamworks Farms, Inc.</issuerName>
      <jurisdictionOrganization>IA</jurisdictionOrganization>
      <yearIncorporation>2019</yearIncorporation>
      <cik>0009100030</cik>
      <sicCode>0100</sicCode>
      <fullTimeEmployees>12</fullTimeEmployees>
    </employeesInfo>
    <employeesInfo>
      <issuerName>Loamworks Land LLC</issuerName>
      <jurisdictionOrganization>DE</jurisdictionOrganization>
      <cik>0009100031</cik>
    </employeesInfo>
    <issuerInfo>
      <street1>77 Furrow Rd</street1>
      <city>Ames</city>
      <stateOrCountry>IA</stateOrCountry>
      <zipCode>50010</zipCode>
      <phoneNumber>515-555-0188</phoneNumber>
      <connectionName>Percival Adeyemi</connectionName>
      <industryGroup>Other</industryGroup>
      <cashEquivalents>410200.00</cashEquivalents>
      <totalAssets>2950000.00</totalAssets>
      <netIncome>-120400.00</netIncome>
      <earningsPerShareBasic>-0.06</earningsPerShareBasic>
      <nameAuditor>Tally &amp; Sum CPAs, LLP</nameAuditor>
    </issuerInfo>
    <commonEquity>
      <commonEquityClassName>Common Stock</commonEquityClassName>
      <outstandingCommonEquity>2000000</outstandingCommonEquity>
      <commonCusipEquity>000000000</commonCusipEquity>
      <publiclyTradedCommonEquity>N/A</publiclyTradedCommonEquity>
    </commonEquity>
    <debtSecurities><outstandingDebtSecurities>0</outstandingDebtSecurities></debtSecurities>
    <issuerEligibility><certifyIfTrue>true</certifyIfTrue></issuerEligibility>
    <summaryInfo>
      <indicateTier1Tier2Offering>Tier2</indicateTier1Tier2Offering>
      <financialStatementAuditStatus>Audited</financialStatementAuditStatus>
      <securitiesOfferedTypes>Equity (common or preferred stock)</securitiesOfferedTypes>
      <offeringBestEffortsFlag>Y</offeringBestEffortsFlag>
      <securitiesOffered>1100000</securitiesOffered>
      <pricePerSecurity>10.0000</pricePerSecurity>
      <issuerAggregateOffering>10000000.00</issuerAggregateOffering>
      <securityHolderAggegate>1000000.00</securityHolderAggegate>
      <qualificationOfferingAggregate>2500000.00</qualificationOfferingAggregate>
      <concurrentOfferingAggregate>0.00</concurrentOfferingAggregate>
      <totalAggregateOffering>13500000.00</totalAggregateOffering>
      <underwritersServiceProviderName>None</underwritersServiceProviderName>
      <salesCommissionsServiceProviderName>Fathom Securities LLC</salesCommissionsServiceProviderName>
      <salesCommissionsServiceProviderFees>110000.00</salesCommissionsServiceProviderFees>
      <blueSkyServiceProviderName>Various states</blueSkyServiceProviderName>
      <blueSkyFees>9000.00</blueSkyFees>
      <brokerDealerCrdNumber>990044</brokerDealerCrdNumber>
      <estimatedNetAmount>9881000.00</estimatedNetAmount>
    </summaryInfo>
    <juridictionSecuritiesOffered>
      <issueJuridicationSecuritiesOffering>IA</issueJuridicationSecuritiesOffering>
      <issueJuridicationSecuritiesOffering>NE</issueJuridicationSecuritiesOffering>
    </juridictionSecuritiesOffered>
    <securitiesIssued>
      <securitiesIssuerName>Loamworks Farms, Inc.</securitiesIssuerName>
      <securitiesIssuerTitle>Common Stock</securitiesIssuerTitle>
      <securitiesIssuedTotalAmount>5000</securitiesIssuedTotalAmount>
      <securitiesIssuedAggregateAmount>$40,000 in cash</securitiesIssuedAggregateAmount>
    </securitiesIssued>
    <unregisteredSecuritiesAct><securitiesActExcemption>Section 4(a)(2)</securitiesActExcemption></unregisteredSecuritiesAct>
  </formData>
</edgarSubmission>
