<script lang="ts">
  /** Draws Lucide's icons in place of its own component, which costs every page 4 kB more. See vite.config.ts. */
  interface Props {
    icon: { node: [tag: string, attributes: object][] };
    size?: number | string;
    color?: string;
    strokeWidth?: number;
  }

  const { icon, size = 24, color = 'currentColor', strokeWidth = 2, ...rest }: Props = $props();

  function given(element: Element, attributes: object): Element {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  }

  function draw(svg: SVGElement): void {
    const shapes = icon.node.map(([tag, shape]) =>
      given(document.createElementNS(svg.namespaceURI, tag), shape),
    );
    given(svg, rest).replaceChildren(...shapes);
  }
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  overflow="visible"
  fill="none"
  stroke={color}
  stroke-width={strokeWidth}
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden={'aria-label' in rest ? undefined : true}
  {@attach draw}
></svg>
