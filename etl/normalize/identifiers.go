package normalize

import "github.com/zeebo/xxh3"

// Hash returns an ID for the parts: positive, so that it is a BIGINT and never NULL.
func Hash(parts ...string) int64 {
	joined := make([]byte, 0, 256)
	for _, part := range parts {
		joined = append(append(joined, part...), 0)
	}
	return max(int64(xxh3.Hash(joined)>>1), 1)
}

// ValidLEI reports whether text is 20 digits and capitals whose check digits hold (ISO 17442).
func ValidLEI(text string) bool {
	if len(text) != 20 {
		return false
	}
	remainder := 0
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c):
			remainder = (remainder*10 + int(c-'0')) % 97
		case 'A' <= c && c <= 'Z':
			remainder = (remainder*100 + int(c-'A') + 10) % 97
		default:
			return false
		}
	}
	return remainder == 1
}
