package sphere

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/golang/geo/r2"

	"github.com/bqconform/bqconform/bq"
)

// GeoJSON returns the shape as a GeoJSON geometry, spaced as BigQuery spaces it.
func (s Shape) GeoJSON() (string, error) {
	text, err := s.geoJSON()
	return text + " ", err
}

func (s Shape) geoJSON() (string, error) {
	var content string
	var err error
	key := "coordinates"
	switch s.kind() {
	case kindPoint, kindLine, kindPolygon:
		content, err = s.coordinates()
	case kindCollection:
		key = "geometries"
		content, err = jsonList(s.byDimension(), Shape.geoJSON)
	default:
		content, err = jsonList(s.Parts(), Shape.coordinates)
	}
	return `{ "type": "` + s.TypeName() + `", "` + key + `": ` + content + " }", err
}

// coordinates returns those of a shape with one part.
func (s Shape) coordinates() (string, error) {
	switch {
	case s.IsPoint():
		return jsonPosition(degrees(s.Points[0]))
	case len(s.Lines) > 0:
		return s.Lines[0].coordinates()
	case s.depthAt(northPole)+s.depthAt(antipode(northPole)) > 0:
		return "", bq.NotImplemented("GeoJSON for a polygon around a pole")
	}
	return jsonList(s.Outlines(), Line.coordinates)
}

func (l Line) coordinates() (string, error) {
	p, err := l.project()
	if err != nil {
		return "", err
	}
	return jsonList(p, jsonPosition)
}

func jsonPosition(at r2.Point) (string, error) {
	return fmt.Sprintf("[%s, %s]", appendCoordinate(nil, at.X), appendCoordinate(nil, at.Y)), nil
}

func jsonList[T any](items []T, write func(T) (string, error)) (string, error) {
	if len(items) == 0 {
		return "[ ]", nil
	}
	texts := make([]string, len(items))
	for i, item := range items {
		var err error
		if texts[i], err = write(item); err != nil {
			return "", err
		}
	}
	return "[ " + strings.Join(texts, ", ") + " ]", nil
}

// ParseGeoJSON reads a GeoJSON geometry, which is to be built as planar.
func ParseGeoJSON(text string) (Draft, error) {
	var root any
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		return Draft{}, fmt.Errorf("Invalid JSON: %w", err)
	}
	var p geoJSONParser
	p.geometry(root, 0)
	return p.Draft, p.err
}

// geoJSONParser walks decoded JSON, and keeps its first error.
type geoJSONParser struct {
	Draft
	err error
}

func (p *geoJSONParser) geometry(node any, depth int) {
	object, _ := node.(map[string]any)
	name, _ := object["type"].(string)
	coordinates := object["coordinates"]
	switch kind(max(slices.Index(kindNames[:], name), 0)) {
	case kindPoint:
		if len(p.array(coordinates)) > 0 {
			p.points = append(p.points, p.position(coordinates))
		}
	case kindMultiPoint:
		p.points = append(p.points, p.path(coordinates)...)
	case kindLine:
		p.addLine(p.path(coordinates))
	case kindMultiLine:
		for _, line := range p.paths(coordinates) {
			p.addLine(line)
		}
	case kindPolygon:
		p.addArea(p.paths(coordinates))
	case kindMultiPolygon:
		p.addArea(mapped(p.array(coordinates), p.paths)...)
	case kindCollection:
		if depth >= maxNesting {
			p.err = errTooDeep
			return
		}
		for _, member := range p.array(object["geometries"]) {
			p.geometry(member, depth+1)
		}
	default:
		p.err = cmp.Or(p.err, fmt.Errorf("Expected a GeoJSON geometry, but found the type '%.40s'", name))
	}
}

func (p *geoJSONParser) array(node any) []any {
	items, ok := node.([]any)
	if !ok {
		p.err = cmp.Or(p.err, errors.New("The coordinates or geometries of a GeoJSON geometry must be arrays"))
	}
	return items
}

func (p *geoJSONParser) paths(node any) []path { return mapped(p.array(node), p.path) }

func (p *geoJSONParser) path(node any) path { return mapped(p.array(node), p.position) }

func (p *geoJSONParser) position(node any) r2.Point {
	if pair := p.array(node); len(pair) == 2 {
		lng, isLng := pair[0].(float64)
		if lat, isLat := pair[1].(float64); isLng && isLat {
			return r2.Point{X: lng, Y: lat}
		}
	}
	p.err = cmp.Or(p.err, errors.New("A GeoJSON position must have exactly two numbers"))
	return r2.Point{}
}

func mapped[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Read builds a shape from WKT, GeoJSON or hexadecimal WKB, whichever the text is. GeoJSON is always planar.
func Read(ctx context.Context, text string, how Reading) (Shape, error) {
	parse := ParseWKT
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "{"):
		parse, how = ParseGeoJSON, Reading{Planar: true, MakeValid: how.MakeValid}
	case strings.HasPrefix(trimmed, "0"):
		parse, text = ParseHexWKB, trimmed
	}
	d, err := parse(text)
	if err != nil {
		return Shape{}, err
	}
	return d.Build(ctx, how)
}
