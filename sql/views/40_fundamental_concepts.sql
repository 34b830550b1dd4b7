-- One row per metric of fundamentals and XBRL concept that can give it.
--
-- metric: The standard name.
-- kind: flow, which adds up over time; per_share or average, which do not; or balance, at a day.
-- priority: Where one filing has several of a metric's concepts, the lowest number is taken.
-- is_fallback: The concept is wider or narrower than the metric, and is taken only for a period that has no other.
-- taxonomy: The concept's taxonomy.
-- concept: The concept.
create view fundamental_concepts as
from (
    values
    ('revenue', 'flow', 1, false, 'us-gaap', 'Revenues'),
    ('revenue', 'flow', 2, false, 'us-gaap', 'RevenuesNetOfInterestExpense'),
    ('revenue', 'flow', 3, false, 'us-gaap', 'RevenueFromContractWithCustomerExcludingAssessedTax'),
    ('revenue', 'flow', 4, false, 'us-gaap', 'RevenueFromContractWithCustomerIncludingAssessedTax'),
    ('revenue', 'flow', 5, false, 'us-gaap', 'SalesRevenueNet'),
    ('revenue', 'flow', 6, false, 'ifrs-full', 'Revenue'),
    ('revenue', 'flow', 7, true, 'us-gaap', 'SalesRevenueGoodsNet'),
    ('revenue', 'flow', 8, true, 'ifrs-full', 'RevenueFromContractsWithCustomers'),
    ('cost_of_revenue', 'flow', 1, false, 'us-gaap', 'CostOfRevenue'),
    ('cost_of_revenue', 'flow', 2, false, 'us-gaap', 'CostOfGoodsAndServicesSold'),
    ('cost_of_revenue', 'flow', 3, false, 'ifrs-full', 'CostOfSales'),
    ('cost_of_revenue', 'flow', 4, true, 'us-gaap', 'CostOfGoodsSold'),
    ('gross_profit', 'flow', 1, false, 'us-gaap', 'GrossProfit'),
    ('gross_profit', 'flow', 2, false, 'ifrs-full', 'GrossProfit'),
    ('research_and_development', 'flow', 1, false, 'us-gaap', 'ResearchAndDevelopmentExpense'),
    ('research_and_development', 'flow', 2, false, 'ifrs-full', 'ResearchAndDevelopmentExpense'),
    ('research_and_development', 'flow', 3, true, 'us-gaap', 'ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost'),
    ('operating_income', 'flow', 1, false, 'us-gaap', 'OperatingIncomeLoss'),
    ('operating_income', 'flow', 2, false, 'ifrs-full', 'ProfitLossFromOperatingActivities'),
    ('income_tax', 'flow', 1, false, 'us-gaap', 'IncomeTaxExpenseBenefit'),
    ('income_tax', 'flow', 2, false, 'ifrs-full', 'IncomeTaxExpenseContinuingOperations'),
    ('net_income', 'flow', 1, false, 'us-gaap', 'NetIncomeLoss'),
    ('net_income', 'flow', 2, false, 'ifrs-full', 'ProfitLossAttributableToOwnersOfParent'),
    ('net_income', 'flow', 3, true, 'us-gaap', 'ProfitLoss'),
    ('net_income', 'flow', 4, true, 'ifrs-full', 'ProfitLoss'),
    ('operating_cash_flow', 'flow', 1, false, 'us-gaap', 'NetCashProvidedByUsedInOperatingActivities'),
    ('operating_cash_flow', 'flow', 2, false, 'ifrs-full', 'CashFlowsFromUsedInOperatingActivities'),
    ('operating_cash_flow', 'flow', 3, true, 'us-gaap', 'NetCashProvidedByUsedInOperatingActivitiesContinuingOperations'),
    ('capital_expenditure', 'flow', 1, false, 'us-gaap', 'PaymentsToAcquirePropertyPlantAndEquipment'),
    ('capital_expenditure', 'flow', 2, false, 'ifrs-full', 'PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities'),
    ('capital_expenditure', 'flow', 3, true, 'us-gaap', 'PaymentsToAcquireProductiveAssets'),
    ('eps_basic', 'per_share', 1, false, 'us-gaap', 'EarningsPerShareBasic'),
    ('eps_basic', 'per_share', 2, false, 'us-gaap', 'EarningsPerShareBasicAndDiluted'),
    ('eps_basic', 'per_share', 3, false, 'ifrs-full', 'BasicEarningsLossPerShare'),
    ('eps_diluted', 'per_share', 1, false, 'us-gaap', 'EarningsPerShareDiluted'),
    ('eps_diluted', 'per_share', 2, false, 'us-gaap', 'EarningsPerShareBasicAndDiluted'),
    ('eps_diluted', 'per_share', 3, false, 'ifrs-full', 'DilutedEarningsLossPerShare'),
    ('diluted_shares', 'average', 1, false, 'us-gaap', 'WeightedAverageNumberOfDilutedSharesOutstanding'),
    ('diluted_shares', 'average', 2, false, 'ifrs-full', 'AdjustedWeightedAverageShares'),
    ('assets', 'balance', 1, false, 'us-gaap', 'Assets'),
    ('assets', 'balance', 2, false, 'ifrs-full', 'Assets'),
    ('liabilities', 'balance', 1, false, 'us-gaap', 'Liabilities'),
    ('liabilities', 'balance', 2, false, 'ifrs-full', 'Liabilities'),
    ('equity', 'balance', 1, false, 'us-gaap', 'StockholdersEquity'),
    ('equity', 'balance', 2, false, 'ifrs-full', 'EquityAttributableToOwnersOfParent'),
    ('equity', 'balance', 3, true, 'us-gaap', 'StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest'),
    ('equity', 'balance', 4, true, 'ifrs-full', 'Equity'),
    ('cash', 'balance', 1, false, 'us-gaap', 'CashAndCashEquivalentsAtCarryingValue'),
    ('cash', 'balance', 2, false, 'ifrs-full', 'CashAndCashEquivalents'),
    ('cash', 'balance', 3, true, 'us-gaap', 'CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents')
) as concepts (metric, kind, priority, is_fallback, taxonomy, concept);
