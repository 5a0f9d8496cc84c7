// Runs before the user's code, to bring the interpreter's built-ins in line with BigQuery's.
(function () {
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
})();
