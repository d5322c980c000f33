package wordsearch

import (
	"maps"
	"slices"
)

// A region is a test of points from 0 to 100, from the top left. Regions use
// whole numbers of tenths, so that every processor draws the same cells.
type region func(x, y int) bool

func builtinShapes() map[string]region {
	return map[string]region{
		"arrow":     mirrored(polygon(50, -3, -2, 52, 28, 52, 28, 100, 51, 100)),
		"butterfly": mirrored(oval(22, 28, 23, 27), oval(27, 74, 20, 24), oval(50, 52, 9, 38)),
		"cat":       mirrored(oval(50, 62, 50, 38), polygon(5, -4, 5, 55, 48, 32)),
		"circle":    oval(50, 50, 50, 50),
		"cloud":     union(oval(20, 62, 20, 22), oval(42, 40, 23, 26), oval(68, 48, 18, 19), oval(82, 66, 18, 18), polygon(20, 50, 82, 50, 82, 84, 20, 84)),
		"cross":     mirrored(polygon(30, 0, 51, 0, 51, 100, 30, 100), polygon(0, 30, 51, 30, 51, 70, 0, 70)),
		"diamond":   mirrored(polygon(51, -3, -2, 50, 51, 103)),
		"egg":       union(oval(50, 62, 40, 38), oval(50, 50, 37, 50)),
		"fish":      union(oval(40, 50, 40, 30), polygon(68, 50, 100, 16, 100, 84)),
		"flower":    mirrored(oval(50, 20, 19, 20), oval(19, 41, 19, 19), oval(31, 79, 19, 20), oval(50, 53, 24, 24)),
		"heart":     mirrored(oval(26, 28, 26, 27), polygon(4, 44, 51, 30, 51, 103)),
		"hexagon":   mirrored(polygon(51, 4, 24, 4, -1, 50, 24, 96, 51, 96)),
		"house":     mirrored(polygon(51, -3, -3, 46, 12, 46, 12, 100, 51, 100)),
		"moon":      without(oval(50, 50, 50, 50), oval(84, 42, 38, 38)),
		"ring":      without(oval(50, 50, 50, 50), oval(50, 50, 19, 19)),
		"star":      mirrored(polygon(51, -6, 35, 31, -4, 34, 25, 62, 15, 103, 51, 81)),
		"tree":      mirrored(polygon(51, -4, 22, 30, 34, 30, 10, 58, 24, 58, -2, 86, 40, 86, 40, 100, 51, 100)),
		"triangle":  mirrored(polygon(51, -4, -2, 100, 51, 100)),
	}
}

// ShapeNames returns the names of the built-in shapes, sorted.
func ShapeNames() []string { return slices.Sorted(maps.Keys(builtinShapes())) }

// NamedShape returns a built-in shape, and whether there is one of that name.
func NamedShape(name string) (Shape, bool) {
	r, ok := builtinShapes()[name]
	if !ok {
		return Shape{}, false
	}
	tenths := func(v float64) int { return 500 + int((v-0.5)*1000.0001) }
	return Shape{inside: func(x, y float64) bool { return r(tenths(x), tenths(y)) }}, true
}

func oval(cx, cy, rx, ry int) region {
	return func(x, y int) bool {
		dx, dy := (x-10*cx)*ry, (y-10*cy)*rx
		return dx*dx+dy*dy <= 100*rx*rx*ry*ry
	}
}

// polygon takes the x and y of each corner.
func polygon(corners ...int) region {
	return func(x, y int) (inside bool) {
		for i := 0; i < len(corners); i += 2 {
			j := (i + 2) % len(corners)
			x1, y1, x2, y2 := 10*corners[i], 10*corners[i+1], 10*corners[j], 10*corners[j+1]
			if (y1 > y) != (y2 > y) && x < x1+(x2-x1)*(y-y1)/(y2-y1) {
				inside = !inside
			}
		}
		return inside
	}
}

func union(parts ...region) region {
	return func(x, y int) bool { return slices.ContainsFunc(parts, func(r region) bool { return r(x, y) }) }
}

// mirrored draws the left half of parts on both sides.
func mirrored(parts ...region) region {
	half := union(parts...)
	return func(x, y int) bool { return half(min(x, 1000-x), y) }
}

func without(whole, hole region) region {
	return func(x, y int) bool { return whole(x, y) && !hole(x, y) }
}
