package forms

import (
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// ownershipLine2003 is a line in schema X0101, of mid-2003, which has one element
// for transactions and holdings alike. Only its end tag tells which table it
// belongs in, so its positions count the lines of both.
type ownershipLine2003 struct {
	Line
	ownedSecurity
	ownershipTrade
	TransactionForm string `from:"transactionCoding/transactionFormType"`
	ownedPosition
	FootnoteLinks xmlbind.Rows[footnoteLink2003] `from:"**/footnoteId"`

	links []ownershipFootnoteLink `col:"-"`
}

func (l *ownershipLine2003) finish(f *filing) {
	l.ownedSecurity.finish(f)
	into := table.Of[ownershipTransaction]()
	if l.ownershipTrade == (ownershipTrade{}) {
		into = table.Of[ownershipHolding]()
		table.Append(f.out, ownershipHolding{
			Line: l.Line, ownedSecurity: l.ownedSecurity, TransactionForm: l.TransactionForm, ownedPosition: l.ownedPosition,
		})
	} else {
		table.Append(f.out, ownershipTransaction{
			Line: l.Line, ownedSecurity: l.ownedSecurity, TransactionForm: l.TransactionForm, ownedPosition: l.ownedPosition,
			ownershipTrade: l.ownershipTrade,
		})
	}
	for _, link := range l.links {
		link.TableName = into.Name
		table.Append(f.out, link)
	}
}

// footnoteLink2003 waits in its line until the line's table is known.
type footnoteLink2003 struct{ ownershipFootnoteLink }

func (l *footnoteLink2003) finish(f *filing) {
	l.ColumnName = f.at.Beside
	line := f.at.Parent.Pointer.(*ownershipLine2003)
	line.links = append(line.links, l.ownershipFootnoteLink)
}
