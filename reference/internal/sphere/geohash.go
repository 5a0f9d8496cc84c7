package sphere

import (
	"fmt"
	"strings"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/s2"
)

const (
	geohashDigits = "0123456789bcdefghjkmnpqrstuvwxyz"
	geohashBits   = 5
)

// geohashBox is the longitudes and the latitudes that a hash's bits have left. The bits halve each in turn.
type geohashBox [2]r1.Interval

var wholeMap = geohashBox{{Lo: -180, Hi: 180}, {Lo: -90, Hi: 90}}

func (b *geohashBox) halve(bit int, upper bool) {
	if side := &b[bit%2]; upper {
		side.Lo = side.Center()
	} else {
		side.Hi = side.Center()
	}
}

// Geohash returns the first characters of a point's geohash.
func Geohash(p s2.Point, length int) string {
	at := Coordinates(p)
	coordinates, box, hash := [2]float64{at.X, at.Y}, wholeMap, make([]byte, length)
	for i := range hash {
		digit := 0
		for bit := i * geohashBits; bit < (i+1)*geohashBits; bit++ {
			upper := coordinates[bit%2] >= box[bit%2].Center()
			box.halve(bit, upper)
			if digit *= 2; upper {
				digit++
			}
		}
		hash[i] = geohashDigits[digit]
	}
	return string(hash)
}

// GeohashCentre returns the middle of the box that a geohash names.
func GeohashCentre(hash string) (s2.Point, error) {
	box := wholeMap
	for i, character := range strings.ToLower(hash) {
		digit := strings.IndexRune(geohashDigits, character)
		if digit < 0 {
			return s2.Point{}, fmt.Errorf("Invalid character '%c' in the GeoHash", character)
		}
		for bit := range geohashBits {
			box.halve(i*geohashBits+bit, digit>>(geohashBits-1-bit)&1 == 1)
		}
	}
	return PointAt(box[0].Center(), box[1].Center())
}
