// Runs before the user's code, to bring the interpreter's built-ins in line with BigQuery's.
(function (refusesJSON, maxDepth, maxSourceSize) {
  const apply = Reflect.apply, construct = Reflect.construct;

  // The interpreter's instanceof does not see through a Proxy of a constructor.
  function wrap(original, traps) {
    if (original.prototype) {
      Object.defineProperty(original, Symbol.hasInstance, { value(x) { return this.prototype.isPrototypeOf(x); } });
    }
    return new Proxy(original, traps);
  }

  // A built-in cannot be interrupted, so a size that would exhaust the process is refused beforehand.
  function limit(owner, name, most, message, size) {
    const original = owner[name];
    const check = (self, args) => {
      if (size(self, args) > most) throw new RangeError(message);
    };
    owner[name] = wrap(original, {
      apply: (f, self, args) => (check(self, args), apply(f, self, args)),
      construct: (f, args, target) => (check(undefined, args), construct(f, args, target === owner[name] ? f : target)),
    });
  }
  const maxText = 1 << 28, maxItems = 1 << 24;
  const lengthOf = x => (x !== null && typeof x === 'object' ? x.length : x);
  limit(String.prototype, 'repeat', maxText, 'Invalid string length', (s, [n]) => String(s).length * n);
  for (const name of ['padStart', 'padEnd']) limit(String.prototype, name, maxText, 'Invalid string length', (s, [n]) => n);
  for (const name of ['fill', 'join']) limit(Array.prototype, name, maxItems, 'Invalid array length', lengthOf);
  limit(Array, 'from', maxItems, 'Invalid array length', (_, [x]) => x?.length);
  limit(globalThis, 'ArrayBuffer', maxText, 'Array buffer allocation failed', (_, [n]) => n);
  for (const type of ['Int8', 'Uint8', 'Uint8Clamped', 'Int16', 'Uint16', 'Int32', 'Uint32', 'Float32', 'Float64', 'BigInt64', 'BigUint64']) {
    limit(globalThis, type + 'Array', maxItems, 'Invalid typed array length', (_, [x]) => lengthOf(x));
  }

  limit(String.prototype, 'split', maxItems, 'Invalid array length', (s, [by]) => (by === '' ? String(s).length : 0));
  for (const name of ['replace', 'replaceAll']) {
    // Each match may become the replacement, or with $` and $' the whole text.
    limit(String.prototype, name, 4 * maxText, 'Invalid string length', (s, [what, by]) => {
      if (typeof s !== 'string' || typeof by !== 'string' || !(name === 'replaceAll' || what?.global)) return 0;
      const longest = /\$[`']/.test(by) ? by.length * s.length : by.length;
      return s.length * longest <= maxText ? 0 : (typeof what === 'string' ? s.split(what) : s.match(what) ?? []).length * longest;
    });
  }
  limit(Array.prototype, 'join', maxText, 'Invalid string length', (array, [separator]) => {
    let size = typeof separator === 'string' ? separator.length * array.length : 0;
    for (let i = 0; i < array.length && i < maxItems; i++) size += typeof array[i] === 'string' ? array[i].length : 0;
    return size;
  });

  // These built-ins recurse on Go's stack, whose overflow would end the process. Each level that passes through
  // JavaScript counts against the interpreter's own limit, and can be interrupted.
  const tooDeep = 'Maximum call stack size exceeded';
  limit(JSON, 'parse', 0, tooDeep, (_, [text]) => String(text).length > maxDepth && refusesJSON(String(text)));
  limit(Array.prototype, 'toLocaleString', maxItems, 'Invalid array length', lengthOf);
  limit(globalThis, 'Function', maxSourceSize, tooDeep, (_, parts) => parts.join().length);
  Function.prototype.constructor = Function;
  const flat = Array.prototype.flat, flatMap = Array.prototype.flatMap, isArray = Array.isArray;
  const flatten = (array, depth) => apply(flatMap, array, [x => (!isArray(x) ? [x] : apply(flat, depth > 1 ? flatten(x, depth - 1) : x, [0]))]);
  Array.prototype.flat = wrap(flat, { apply: (f, self, [depth]) => (depth >= 2 ? flatten(self, Math.trunc(depth)) : apply(f, self, [depth])) });
  JSON.stringify = wrap(JSON.stringify, {
    apply(stringify, _, [value, replacer, space]) {
      if (value === null || typeof value !== 'object') {
        if (typeof replacer !== 'function') return stringify(value, replacer, space);
      }
      const open = [], listed = isArray(replacer) ? replacer.map(String) : null;
      let size = 0;
      const text = stringify(value, function (key, member) {
        if (listed && open.length > 0 && !isArray(this) && !listed.includes(key)) return undefined;
        if (typeof replacer === 'function') member = apply(replacer, this, [key, member]);
        while (open.length > 0 && open[open.length - 1] !== this) open.pop();
        if (typeof member === 'object' && open.push(member) > maxDepth) throw new RangeError(tooDeep);
        size += key.length + (typeof member === 'string' ? member.length : 0);
        if (size > maxText) throw new RangeError('Invalid string length');
        return member;
      }, space);
      return listed ? stringify(value, replacer, space) : text; // a list also gives the order of the keys
    },
  });

  // The interpreter's local time is the host's. BigQuery's is UTC.
  const HostDate = Date, date = Date.prototype, parse = Date.parse, offset = date.getTimezoneOffset;
  for (const part of ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds']) {
    date['get' + part] = date['getUTC' + part];
    date['set' + part] = date['setUTC' + part];
  }
  date.getDay = date.getUTCDay;
  date.getTimezoneOffset = () => 0;
  const rearranged = pattern => function () {
    return this.toUTCString().replace(/^(\w+), (\d+) (\w+) (\S+) (\S+) GMT$/, pattern);
  };
  date.toDateString = rearranged('$1 $3 $2 $4');
  date.toTimeString = rearranged('$5 GMT+0000 (Coordinated Universal Time)');
  date.toString = rearranged('$1 $3 $2 $4 $5 GMT+0000 (Coordinated Universal Time)');
  HostDate.parse = text => {
    const time = parse(text), inUTC = /^[-+\d]+$|Z$|GMT|UTC|:\d\d(\.\d+)? ?[-+]\d/.test(text);
    return inUTC ? time : time - apply(offset, new HostDate(time), []) * 60000;
  };
  globalThis.Date = wrap(HostDate, {
    construct(f, args, target) {
      if (args.length > 1) args = [f.UTC(...args)];
      else if (typeof args[0] === 'string') args = [f.parse(args[0])];
      return construct(f, args, target === Date ? f : target);
    },
  });
});
