package gleif

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
)

const childColumn = "Relationship.StartNode.NodeID"

func relationshipReader(r *reader, publishedAt time.Time) func(*table.Batch) {
	var (
		child, parent         = r.require(childColumn), r.require("Relationship.EndNode.NodeID")
		kind, status          = r.require("Relationship.RelationshipType"), r.require("Relationship.RelationshipStatus")
		registration, updated = r.column("Registration.RegistrationStatus"), r.column("Registration.LastUpdateDate")
		deleted               = column(slices.IndexFunc(r.header, func(name string) bool { return strings.HasSuffix(name, "deletedat") }))
		periods               [slots]struct{ kind, start, end column }
	)
	for i := range periods {
		prefix := fmt.Sprintf("Relationship.Period.%d.", i+1)
		periods[i].kind, periods[i].start, periods[i].end = r.column(prefix+"periodType"), r.column(prefix+"startDate"), r.column(prefix+"endDate")
	}
	return func(out *table.Batch) {
		row := schema.GLEIFRelationship{
			LEI: r.lei(child), ParentLEI: r.lei(parent), RelationshipType: r.code(kind), RelationshipStatus: r.code(status),
			RegistrationStatus: r.code(registration), UpdatedAt: r.time(updated), DeletedAt: r.time(deleted),
		}
		for _, period := range periods {
			if r.code(period.kind) == "RELATIONSHIP_PERIOD" {
				row.StartedAt, row.EndedAt = r.time(period.start), r.time(period.end)
			}
		}
		row.RecordID, row.PublishedAt = table.ID(normalize.Hash(row.LEI, row.RelationshipType, row.ParentLEI)), publishedAt
		table.Append(out, row)
	}
}
