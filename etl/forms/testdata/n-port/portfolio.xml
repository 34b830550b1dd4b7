<?xml version="1.0" encoding="UTF-8"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/nport" xmlns:ncom="http://www.sec.gov/edgar/nportcommon">
  <headerData>
    <submissionType>NPORT-P</submissionType>
    <isConfidential>false</isConfidential>
    <filerInfo>
      <filer><issuerCredentials><cik>0009300001</cik><ccc>XXXXXXXX</ccc></issuerCredentials></filer>
      <seriesClassInfo><seriesId>S000990001</seriesId><classId>C000990001</classId><classId>C000990002</classId></seriesClassInfo>
    </filerInfo>
  </headerData>
  <formData>
    <genInfo>
      <regName>Larkspindle Trust</regName><regFileNumber>811-99001</regFileNumber><regCik>0009300001</regCik><regLei>9999FICTIONTRUST0113</regLei>
      <regStreet1>3 Heron Quay</regStreet1><regCity>George Town</regCity><regCountry>KY</regCountry><regZipOrPostalCode>KY1-1104</regZipOrPostalCode><regPhone>345-949-0142</regPhone>
      <seriesName>Larkspindle Balanced Fund</seriesName><seriesId>S000990001</seriesId><seriesLei>9999FICTIONSERIES148</seriesLei>
      <repPdEnd>2025-12-31</repPdEnd><repPdDate>2025-03-31</repPdDate><isFinalFiling>N</isFinalFiling>
    </genInfo>
    <fundInfo>
      <totAssets>1010000.000000000000</totAssets><totLiabs>10000.00</totLiabs><netAssets>1000000.00</netAssets>
      <curMetrics>
        <curMetric><curCd>USD</curCd><intrstRtRiskdv01 period3Mon="0" period1Yr="12.345678901234567" period5Yr="3" period10Yr="0" period30Yr="0"/></curMetric>
      </curMetrics>
      <borrowers><borrower name="Fenwhistle Securities LLC" lei="N/A" aggrVal="4200"/></borrowers>
      <aggregateCondition isNonCashCollateral="Y">
        <aggregateInfos><aggregateInfo amt="N/A" collatrl="4300"><invstCat>UST</invstCat></aggregateInfo></aggregateInfos>
      </aggregateCondition>
      <returnInfo>
        <monthlyTotReturns>
          <monthlyTotReturn classId="C000990001" rtn1="-.05" rtn2="2.15" rtn3=".15"/>
          <monthlyTotReturn classId="C000990002" rtn1="N/A" rtn2="N/A" rtn3=".12"/>
        </monthlyTotReturns>
        <monthlyReturnCats><foreignExchgContracts><mon1 netRealizedGain="12" netUnrealizedAppr="-3"/></foreignExchgContracts></monthlyReturnCats>
        <othMon1 netRealizedGain="100" netUnrealizedAppr="-600.25"/>
      </returnInfo>
      <mon1Flow sales="5000" reinvestment="N/A" redemption="1200"/>
    </fundInfo>
    <invstOrSecs>
      <invstOrSec>
        <name>Tarn &amp; Fell Inc</name><lei>9999FICTIONTARN00140</lei><title>Tarn &amp; Fell Inc</title><cusip>99001T105</cusip>
        <identifiers><isin value="US99001T1051"/><ticker value="TRNF"/></identifiers>
        <balance>10000</balance><units>NS</units><curCd>USD</curCd><valUSD>420000</valUSD><pctVal>42.000000000000007</pctVal>
        <payoffProfile>Long</payoffProfile><assetCat>EC</assetCat><issuerCat>CORP</issuerCat><invCountry>US</invCountry>
        <isRestrictedSec>N</isRestrictedSec><fairValLevel>1</fairValLevel>
        <securityLending><isCashCollateral>N</isCashCollateral><isNonCashCollateral>N</isNonCashCollateral><loanByFundCondition isLoanByFund="Y" loanVal="4200"/></securityLending>
      </invstOrSec>
      <invstOrSec>
        <name>Glimmerwick Corp</name><lei>N/A</lei><title>Perpetual note</title><cusip>000000000</cusip>
        <identifiers><other otherDesc="Internal" value="GW-1"/><other otherDesc="SEDOL" value="9900011"/></identifiers>
        <balance>500000</balance><units>PA</units><currencyConditional curCd="EUR" exchangeRt="0.924812725423102"/><valUSD>540650</valUSD><pctVal>54.065</pctVal>
        <assetCat>DBT</assetCat><issuerConditional issuerCat="OTHER" desc="Cooperative"/>
        <debtSec><maturityDt>N/A</maturityDt><couponKind>Fixed</couponKind><annualizedRt>2.5</annualizedRt><isDefault>N</isDefault><delta>XXXX</delta></debtSec>
      </invstOrSec>
      <invstOrSec>
        <name>N/A</name><lei>N/A</lei><title>EUR forward</title><cusip>N/A</cusip>
        <balance>N/A</balance><units>NC</units><currencyConditional curCd="N/A" exchangeRt="N/A"/><valUSD>-310.4</valUSD><pctVal>-0.03104</pctVal>
        <payoffProfile>N/A</payoffProfile><assetCat>DFE</assetCat>
        <derivativeInfo>
          <fwdDeriv derivCat="FWD">
            <counterparties><counterpartyName>Fenwhistle Securities LLC</counterpartyName><counterpartyLei>N/A</counterpartyLei></counterparties>
            <amtCurSold>500000</amtCurSold><curSold>EUR</curSold><settlementDt>2025-06-30</settlementDt>
          </fwdDeriv>
        </derivativeInfo>
      </invstOrSec>
    </invstOrSecs>
    <explntrNotes><explntrNote noteItem="B.5.a" note="The second class opened in March."/></explntrNotes>
    <signature>
      <ncom:dateSigned>2025-05-28</ncom:dateSigned><ncom:nameOfApplicant>Larkspindle Trust</ncom:nameOfApplicant>
      <ncom:signature>/s/ Thaddeus Orlopp</ncom:signature><ncom:signerName>Thaddeus Orlopp</ncom:signerName><ncom:title>Treasurer</ncom:title>
    </signature>
  </formData>
</edgarSubmission>
