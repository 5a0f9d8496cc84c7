package sphere

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/s2"

	"github.com/bqconform/bqconform/bq"
)

// WKB returns the shape as little-endian well-known binary.
func (s Shape) WKB() ([]byte, error) {
	if s.isGlobe() {
		return nil, bq.NotImplemented("WKB for the whole globe")
	}
	return s.appendWKB(nil), nil
}

func (s Shape) appendWKB(data []byte) []byte {
	data = binary.LittleEndian.AppendUint32(append(data, 1), uint32(s.kind()))
	switch s.kind() {
	case kindPoint:
		return appendPosition(s.Points[0], data)
	case kindLine:
		return s.Lines[0].appendWKB(data)
	case kindPolygon:
		return appendCounted(data, s.Outlines(), Line.appendWKB)
	case kindCollection:
		return appendCounted(data, s.byDimension(), Shape.appendWKB)
	}
	return appendCounted(data, s.Parts(), Shape.appendWKB)
}

func (l Line) appendWKB(data []byte) []byte { return appendCounted(data, l, appendPosition) }

func appendPosition(p s2.Point, data []byte) []byte {
	at := degrees(p)
	data = binary.LittleEndian.AppendUint64(data, math.Float64bits(at.X))
	return binary.LittleEndian.AppendUint64(data, math.Float64bits(at.Y))
}

func appendCounted[T any](data []byte, items []T, appendItem func(T, []byte) []byte) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(len(items)))
	for _, item := range items {
		data = appendItem(item, data)
	}
	return data
}

// wkbParser keeps its first error, after which it reads zeros.
type wkbParser struct {
	Draft
	data  []byte
	order binary.ByteOrder
	err   error
}

// ParseWKB reads well-known binary, in either byte order.
func ParseWKB(data []byte) (Draft, error) {
	p := wkbParser{data: data}
	p.geometry(p.header(), 0)
	if len(p.data) > 0 {
		p.fail("Unexpected bytes after the end of the WKB")
	}
	return p.Draft, p.err
}

// ParseHexWKB reads well-known binary that is written in hexadecimal.
func ParseHexWKB(text string) (Draft, error) {
	data, err := hex.DecodeString(text)
	if err != nil {
		return Draft{}, errors.New("Invalid hexadecimal text for WKB")
	}
	return ParseWKB(data)
}

func (p *wkbParser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
}

func (p *wkbParser) take(size int) []byte {
	if len(p.data) < size {
		p.fail("Unexpected end of the WKB")
		return make([]byte, size)
	}
	taken := p.data[:size]
	p.data = p.data[size:]
	return taken
}

func (p *wkbParser) header() kind {
	p.order = binary.LittleEndian
	if mark := p.take(1)[0]; mark == 0 {
		p.order = binary.BigEndian
	} else if mark != 1 {
		p.fail("Invalid WKB byte order %d", mark)
	}
	return kind(p.order.Uint32(p.take(4)))
}

// each reads a count, and then that many items.
func (p *wkbParser) each(item func()) {
	for left := p.order.Uint32(p.take(4)); left > 0 && p.err == nil; left-- {
		item()
	}
}

// members reads the parts of a collection that holds one kind.
func (p *wkbParser) members(wanted kind, member func()) {
	p.each(func() {
		if found := p.header(); found != wanted {
			p.fail("Expected a WKB %s, but found type %d", kindNames[wanted], found)
		}
		member()
	})
}

func (p *wkbParser) geometry(k kind, depth int) {
	switch k {
	case kindPoint:
		if at := p.position(); !math.IsNaN(at.X) || !math.IsNaN(at.Y) { // two NaNs stand for an empty point
			p.points = append(p.points, at)
		}
	case kindLine:
		p.addLine(p.path())
	case kindPolygon:
		p.addArea(p.paths())
	case kindMultiPoint, kindMultiLine:
		single := k - kindMultiPoint + kindPoint
		p.members(single, func() { p.geometry(single, depth) })
	case kindMultiPolygon:
		var polygons [][]path
		p.members(kindPolygon, func() { polygons = append(polygons, p.paths()) })
		p.addArea(polygons...)
	case kindCollection:
		if depth >= maxNesting {
			p.fail("%w", errTooDeep)
		}
		p.each(func() { p.geometry(p.header(), depth+1) })
	default:
		p.fail("Unsupported WKB geometry type %d", k)
	}
}

func (p *wkbParser) paths() (paths []path) {
	p.each(func() { paths = append(paths, p.path()) })
	return paths
}

func (p *wkbParser) path() (positions path) {
	p.each(func() { positions = append(positions, p.position()) })
	return positions
}

func (p *wkbParser) position() r2.Point {
	data := p.take(16)
	return r2.Point{X: math.Float64frombits(p.order.Uint64(data)), Y: math.Float64frombits(p.order.Uint64(data[8:]))}
}
