// Building blocks. Text only ever enters the page as text nodes, so nothing from a case or an engine can become markup.

// el("a.chip", {href}, ...children) makes an element. Attributes are optional, and empty children are dropped.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, children);
}

function svg(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, children);
}

function fill(node, classes, children) {
  node.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const numberFormat = new Intl.NumberFormat("en");
const number = (n) => numberFormat.format(n);
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const fraction = (tally) => `${number(tally.passed)} of ${number(tally.total)}`;
// Rounded down, so that only a whole score reads 100%.
const percent = (share, digits = 0) => (Math.floor(share * 10 ** (2 + digits) + 1e-9) / 10 ** digits).toFixed(digits) + "%";
// Some must not read as none.
const roughPercent = (share) => (share > 0 && share < 0.01 ? "under 1%" : percent(share));
const moment = (time) => new Date(time).toISOString().slice(0, 16).replace("T", " ") + " UTC";

function section(title, lead, ...children) {
  return el("section", el("h2", title), lead && el("p.lead", lead), children);
}

function heading(title, lead) {
  return [el("h1", {tabindex: -1}, title), el("p.lead", lead)];
}

function table(selector, head, rows) {
  return el("div.scroll", el(selector, el("thead", el("tr", head.map((cell) => el("th", {scope: "col"}, cell)))), el("tbody", rows)));
}

// paged draws the start of a long list, and the rest on request. The event "extend" asks for a number of rows.
function paged(items, draw, size) {
  const list = el("div.list"), more = el("button.more", {type: "button"});
  const extendTo = (length) => {
    const added = items.slice(list.childElementCount, length).map(draw);
    list.append(...added);
    const left = items.length - list.childElementCount;
    more.textContent = `Show ${Math.min(left, size)} more of ${number(left)}`;
    more.hidden = left === 0;
    return added[0];
  };
  extendTo(size);
  more.addEventListener("click", () => focusRow(extendTo(list.childElementCount + size)));
  return el("div.paged", {onextend: (event) => extendTo(event.detail)}, list, more);
}

const focusRow = (row) => (row.matches("details") ? row.firstChild : row).focus();

// disclosure draws its body when it is first opened.
function disclosure(summary, draw) {
  const node = el("details", el("summary", summary));
  node.addEventListener("toggle", () => {
    node.append(el("div.body", draw()));
    revealDifferences(node);
  }, {once: true});
  return node;
}

// revealDifferences scrolls each table that is too wide to its first wrong cell, and says that there is more to it.
function revealDifferences(root) {
  const wide = [...root.querySelectorAll(".scroll:has(> .rows)")].filter((box) => box.scrollWidth > box.clientWidth);
  for (const box of wide) {
    const cell = box.querySelector(".differs"), columns = count(box.querySelectorAll("th").length, "column");
    if (cell) box.scrollLeft = Math.min(cell.offsetLeft, cell.offsetLeft + cell.offsetWidth - box.clientWidth);
    box.after(el("p.hint", `↔ ${columns}${box.scrollLeft > 0 ? ", scrolled to the first difference" : ", more to the right"}`));
  }
}

const sqlKeywords = new Set(`ALL ALTER AND ARRAY AS ASC BEGIN BETWEEN BY CALL CASE CAST CONTAINS CREATE CROSS DECLARE DELETE DESC DISTINCT DO
DROP EACH ELSE END EXCEPT EXISTS FALSE FLATTEN FOR FROM FULL FUNCTION GROUP HAVING IF IN INNER INSERT INTERSECT INTERVAL INTO IS JOIN
LEFT LIKE LIMIT MATCHED MERGE NOT NULL OMIT ON OR ORDER OUTER OVER PARTITION QUALIFY RECORD RECURSIVE RETURNS RIGHT SELECT SET STRUCT
TABLE TEMP THEN TRUE UNION UNNEST UPDATE USING VALUES VIEW WHEN WHERE WINDOW WITH WITHIN`.split(/\s+/));
const sqlToken = /(--.*|#.*|\/\*[^]*?\*\/)|('''[^]*?'''|"""[^]*?"""|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\d[\w.]*)|\$\{\w+\}|`[^`]*`|\.?\w+|[^]/g;

function sqlBlock(sql) {
  const block = el("pre.sql");
  for (const [token, comment, literal] of sql.matchAll(sqlToken)) {
    const kind = comment ? "comment" : literal ? "literal" : sqlKeywords.has(token.toUpperCase()) && "keyword";
    block.append(kind ? el("span." + kind, token) : token);
  }
  block.normalize();
  return block;
}
