import { rgb } from 'd3';

const FONTS = 'Inter, Helvetica, Arial, sans-serif';
const GEOMETRY =
  /^(id|href|d|r|rx|x|y|cx|cy|width|height|transform|viewBox|patternUnits|fill-rule)$/;
const SHAPES = 'path, rect, circle, text';

/**
 * A drawing on the page as a file that needs no style sheet. Slide programs know little of CSS, so
 * it uses only plain attributes. The drawing's `viewBox` must be in pixels.
 */
export function standaloneSvg(drawing: SVGSVGElement): string {
  const [copy] = copies(drawing, drawing.getScreenCTM()?.a ?? 1);
  copy.setAttribute('font-family', FONTS);
  copy.setAttribute('role', 'img');
  return new XMLSerializer().serializeToString(copy);
}

/** None for what cannot be seen, and two for text with a halo. */
function copies(element: Element, zoom: number): Element[] {
  const style = getComputedStyle(element);
  if (element.matches(SHAPES) && style.display === 'none') return [];
  const copy = document.createElementNS(element.namespaceURI, element.tagName);
  for (const { name, value } of element.attributes) {
    if (GEOMETRY.test(name)) copy.setAttribute(name, value);
  }
  if (element.matches('text, title')) copy.textContent = element.textContent;
  else for (const child of element.children) copy.append(...copies(child, zoom));
  if (!(element instanceof SVGGraphicsElement) || !element.matches(SHAPES)) {
    return copy.tagName === 'g' && !copy.firstChild ? [] : [copy];
  }

  // A line that keeps its width on the page must be given that width in its own units.
  const scale = style.vectorEffect === 'none' ? 1 : zoom / (element.getScreenCTM()?.a ?? zoom);
  const fill = paint('fill', style.fill);
  const stroke = { ...paint('stroke', style.stroke), ...strokeOf(style, scale) };
  if (fill.fill === 'none' && style.stroke === 'none') return [];
  const dressed = (attributes: Record<string, string>): Element => {
    const shape = document.importNode(copy, true);
    const all = { ...attributes, ...(element.matches('text') && fontOf(style)) };
    for (const [name, value] of Object.entries(all)) shape.setAttribute(name, value);
    if (style.opacity !== '1') shape.setAttribute('opacity', style.opacity);
    return shape;
  };
  if (style.stroke === 'none') return [dressed(fill)];
  const outlined = dressed({ ...fill, ...stroke });
  return style.paintOrder.startsWith('stroke') ? [outlined, dressed(fill)] : [outlined];
}

function paint(name: 'fill' | 'stroke', value: string): Record<string, string> {
  const pattern = /^url\(.*#([^"]*)/.exec(value);
  if (pattern) return { [name]: `url(#${pattern[1]})` };
  // A mixed colour is reported as color(srgb r g b / a), which D3 does not read.
  const [r, g, b, a = 1] = value.startsWith('color(') ? numbersIn(value) : [];
  const colour = r === undefined ? rgb(value) : rgb(255 * r, 255 * g, 255 * b, a);
  if (value === 'none' || colour.opacity === 0) return { [name]: 'none' };
  const opacity = colour.opacity < 1 && { [`${name}-opacity`]: String(colour.opacity) };
  return { [name]: colour.formatHex(), ...opacity };
}

function strokeOf(style: CSSStyleDeclaration, scale: number): Record<string, string> {
  const scaled = (lengths: string): string =>
    numbersIn(lengths)
      .map((length) => Number((length * scale).toFixed(2)))
      .join(' ');
  return {
    'stroke-width': scaled(style.strokeWidth),
    'stroke-linecap': style.strokeLinecap,
    'stroke-linejoin': style.strokeLinejoin,
    ...(style.strokeDasharray !== 'none' && { 'stroke-dasharray': scaled(style.strokeDasharray) }),
  };
}

function fontOf(style: CSSStyleDeclaration): Record<string, string> {
  const size = Number.parseFloat(style.fontSize);
  return {
    'font-size': String(size),
    'font-weight': Number(style.fontWeight) > 500 ? 'bold' : 'normal',
    'font-style': style.fontStyle,
    'text-anchor': style.textAnchor,
    // In place of dominant-baseline.
    dy: (0.35 * size).toFixed(1),
  };
}

function numbersIn(text: string): number[] {
  return (text.match(/[\d.]+/g) ?? []).map(Number);
}
