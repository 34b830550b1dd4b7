package edgar

import (
	"fmt"
	"time"

	"edgaretl/etl/table"
)

// Quarter is a quarter of a year, by which EDGAR arranges its indexes. Quarters compare and add as integers.
type Quarter int

// FirstQuarter is where EDGAR begins.
const FirstQuarter Quarter = 1993 * 4

// QuarterOf returns the quarter that holds a day.
func QuarterOf(day table.Date) Quarter {
	year, month, _ := day.Time().Date()
	return Quarter(year*4 + int(month-1)/3)
}

// First returns the quarter's first day.
func (q Quarter) First() table.Date { return table.NewDate(int(q/4), time.Month(q%4*3+1), 1) }

// Last returns the quarter's last day.
func (q Quarter) Last() table.Date { return (q + 1).First() - 1 }

// String returns the quarter as EDGAR's folders name it, such as 2024/QTR1.
func (q Quarter) String() string { return fmt.Sprintf("%d/QTR%d", q/4, q%4+1) }
