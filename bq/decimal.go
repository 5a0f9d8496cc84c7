package bq

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unsafe"
)

// The digits after the point in each decimal type.
const (
	NumericScale    = 9
	BigNumericScale = 38
)

var (
	numericLimit    = powerOfTen(38)
	unscaledOnes    = map[Kind]*big.Int{KindNumeric: powerOfTen(NumericScale), KindBigNumeric: powerOfTen(BigNumericScale)}
	bigNumericLimit = new(big.Int).Lsh(big.NewInt(1), 255)
	decimalText     = regexp.MustCompile(`^([+-]?)(\d*)\.?(\d*)(?:[eE]([+-]?\d+))?$`)
)

// Decimal returns the NUMERIC or BIGNUMERIC whose Unscaled is unscaled, and keeps that number.
// It reports false when the value is outside the kind's range.
func Decimal(kind Kind, unscaled *big.Int) (Value, bool) {
	var fits bool
	switch kind {
	case KindNumeric:
		fits = unscaled.CmpAbs(numericLimit) < 0
	case KindBigNumeric:
		order := unscaled.CmpAbs(bigNumericLimit)
		fits = order < 0 || order == 0 && unscaled.Sign() < 0
	}
	if !fits {
		return Value{}, false
	}
	return contentValue(kind, unsafe.Pointer(unscaled), 0), true
}

// Rat returns a NUMERIC or BIGNUMERIC exactly.
func (v Value) Rat() *big.Rat {
	if one, isDecimal := unscaledOnes[v.Kind()]; isDecimal {
		return new(big.Rat).SetFrac(v.Unscaled(), one)
	}
	return new(big.Rat)
}

func scaleOf(kind Kind) int {
	if kind == KindNumeric {
		return NumericScale
	}
	return BigNumericScale
}

func powerOfTen(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}

// parseDecimal rounds half away from zero. It works on the digits, so a huge exponent costs nothing.
func parseDecimal(kind Kind, text string) (Value, bool) {
	const maxDigits = 78
	parts := decimalText.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[2]+parts[3] == "" {
		return Value{}, false
	}
	exponent, _ := strconv.ParseInt(parts[4], 10, 32) // absent is 0, and too large saturates
	digits := strings.TrimLeft(parts[2]+parts[3], "0")
	kept := int64(len(digits)-len(parts[3])+scaleOf(kind)) + exponent
	unscaled := new(big.Int)
	switch {
	case digits == "" || kept < 0:
	case kept > maxDigits:
		return Value{}, false
	case kept >= int64(len(digits)):
		unscaled.SetString(digits+strings.Repeat("0", int(kept)-len(digits)), 10)
	default:
		unscaled.SetString("0"+digits[:kept], 10)
		if digits[kept] >= '5' {
			unscaled.Add(unscaled, big.NewInt(1))
		}
	}
	if parts[1] == "-" {
		unscaled.Neg(unscaled)
	}
	return Decimal(kind, unscaled)
}

func formatDecimal(v Value) string {
	digits, negative := strings.CutPrefix(v.Unscaled().String(), "-")
	scale := scaleOf(v.Kind())
	digits = strings.Repeat("0", max(0, scale+1-len(digits))) + digits
	text := digits[:len(digits)-scale]
	if fraction := strings.TrimRight(digits[len(digits)-scale:], "0"); fraction != "" {
		text += "." + fraction
	}
	if negative {
		return "-" + text
	}
	return text
}
