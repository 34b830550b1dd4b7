<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/crowdfunding" xmlns:com="http://www.sec.gov/edgar/common">
  <headerData>
    <submissionType>CFPORTAL-W</submissionType>
    <filerInfo>
      <filer>
        <filerCredentials><filerCik>0009100009</filerCik></filerCredentials>
        <fileNumber>007-99001</fileNumber>
      </filer>
    </filerInfo>
  </headerData>
  <formData>
    <identifyingInformation>
      <nameOfPortal>Tidepool Portal LLC</nameOfPortal>
      <otherNamesAndWebsiteUrls>
        <otherNamesUsedPortal>Tidepool</otherNamesUsedPortal>
        <webSiteOfPortal>tidepool.example</webSiteOfPortal>
      </otherNamesAndWebsiteUrls>
      <prevNamesAndWebsiteUrls><prevNamesOfPortal>Rockpool Portal LLC</prevNamesOfPortal></prevNamesAndWebsiteUrls>
      <portalAddress>
        <com:street1>400 Pier St</com:street1>
        <com:city>Oakland</com:city>
        <com:stateOrCountry>CA</com:stateOrCountry>
        <com:zipCode>94607</com:zipCode>
      </portalAddress>
      <portalContact><portalContactPhone>510-555-0142</portalContactPhone></portalContact>
      <contactEmployeeName>
        <com:firstName>Ansel</com:firstName>
        <com:lastName>Thistlewood</com:lastName>
        <com:suffix>III</com:suffix>
      </contactEmployeeName>
      <contactEmployeeTitle>Compliance Officer</contactEmployeeTitle>
      <fiscalYearEnd>December</fiscalYearEnd>
      <anyForeignRegistrations>Y</anyForeignRegistrations>
      <foreignRegistrations>
        <foreignFinancialRegulatory>Financial Conduct Authority</foreignFinancialRegulatory>
        <registrationNumber>999001</registrationNumber>
        <country>X0</country>
      </foreignRegistrations>
    </identifyingInformation>
    <formOfOrganization>
      <legalStatusForm>Limited Liability Company</legalStatusForm>
      <jurisdictionOrganization>DE</jurisdictionOrganization>
      <dateIncorporation>01-09-2018</dateIncorporation>
    </formOfOrganization>
    <successions>
      <isSucceedingBusiness>Y</isSucceedingBusiness>
      <acquiredHistoryDetails>
        <acquiredFundingPortal>Shoal Funding Inc.</acquiredFundingPortal>
        <acquiredPortalFileNumber>007-99000</acquiredPortalFileNumber>
      </acquiredHistoryDetails>
    </successions>
    <controlRelationships><fullLegalNames><fullLegalName>Ines Varga-Holt</fullLegalName></fullLegalNames></controlRelationships>
    <disclosureAnswers><financialDisclosure><doesAppHaveLiens>Y</doesAppHaveLiens></financialDisclosure></disclosureAnswers>
    <escrowArrangements>
      <investorFundsContacts>
        <investorFundsContactName>Breakwater Trust Company</investorFundsContactName>
        <investorFundsContactPhone>801-555-0117</investorFundsContactPhone>
      </investorFundsContacts>
      <compensationDesc>A share of each offering</compensationDesc>
    </escrowArrangements>
    <execution>
      <executionDate>06-02-2025</executionDate>
      <fullLegalNameFundingPortal>Tidepool Portal LLC</fullLegalNameFundingPortal>
      <personSignature>Ines Varga-Holt</personSignature>
      <personTitle>CEO</personTitle>
    </execution>
    <scheduleA>
      <entityOrNaturalPerson>
        <fullLegalName>Varga-Holt, Ines, M</fullLegalName>
        <entityType>NP</entityType>
        <titleStatus>CEO</titleStatus>
        <dateOfTitleStatusAcquired>01/2018</dateOfTitleStatusAcquired>
        <ownershipCode>D</ownershipCode>
        <controlPerson>Y</controlPerson>
        <crdNumber>009900021</crdNumber>
      </entityOrNaturalPerson>
    </scheduleA>
    <scheduleB>
      <amendEntityOrNaturalPerson>
        <fullLegalName>Longshore</fullLegalName>
        <entityType>DE</entityType>
        <typeOfAmendment>D</typeOfAmendment>
        <titleStatus>Member</titleStatus>
        <ownershipCode>B</ownershipCode>
        <pr>PR</pr>
      </amendEntityOrNaturalPerson>
    </scheduleB>
    <scheduleD>
      <dateBusinessCeasedWithdrawn>05-15-2025</dateBusinessCeasedWithdrawn>
      <bookKeepingDetails>
        <bookKeepingEntityName>Dry Dock Records LLC</bookKeepingEntityName>
        <bookKeepingEntityType>TP</bookKeepingEntityType>
        <isAddressPrivateResidence>N</isAddressPrivateResidence>
      </bookKeepingDetails>
      <isInvestigated>N</isInvestigated>
    </scheduleD>
    <judgementDrpInfo>
      <judgementDrp>
        <initialOrAmended>INITIAL</initialOrAmended>
        <judgementOrLienAmount>4100.00</judgementOrLienAmount>
      </judgementDrp>
    </judgementDrpInfo>
  </formData>
</edgarSubmission>
