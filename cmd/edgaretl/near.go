package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xrash/smetrics"
)

// didYouMean returns a question that names the known words nearest to a mistyped one, or "".
func didYouMean(typed string, known []string) string {
	const most, longestWord = 5, 100
	if len(typed) > longestWord {
		return ""
	}
	bare := strings.NewReplacer("-", "", " ", "", "_", "", ".", "")
	typed = bare.Replace(strings.ToUpper(typed))
	distances := map[string]int{}
	var near []string
	for _, word := range known {
		key := bare.Replace(strings.ToUpper(word))
		distance := 2 * smetrics.WagnerFischer(typed, key, 1, 1, 1)
		if len(typed) > 2 && strings.Contains(key, typed) || isAnagram(typed, key) && distance <= 4 {
			distance = min(distance, 1)
		}
		if distance <= 2+len(typed)/5*2 {
			near, distances[word] = append(near, word), distance
		}
	}
	if len(near) == 0 {
		return ""
	}
	slices.SortFunc(near, func(a, b string) int {
		return cmp.Or(cmp.Compare(distances[a], distances[b]), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
	near = slices.DeleteFunc(slices.Clone(near), func(word string) bool { return distances[word] > distances[near[0]]+1 })
	return " Did you mean " + strings.Join(near[:min(most, len(near))], ", ") + "?"
}

func isAnagram(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
