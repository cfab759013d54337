"""A picture as SVG."""

from xml.etree.ElementTree import Element, SubElement, tostring

from palazzo.picture.shapes import PAPER, Picture, css


def to_svg(picture: Picture) -> str:
    size = {"width": str(picture.width), "height": str(picture.height)}
    box = f"0 0 {picture.width} {picture.height}"
    svg = Element("svg", size, xmlns="http://www.w3.org/2000/svg", viewBox=box, role="img")
    SubElement(svg, "title").text = picture.title
    SubElement(svg, "rect", size, rx="12", fill=css(PAPER))
    for figure in picture.figures:
        # A hairline in each face's own paint closes the seams between faces.
        group = SubElement(svg, "g", {"stroke-width": "0.5", "stroke-linejoin": "round"})
        SubElement(group, "title").text = figure.title
        for corners, paint in figure.faces:
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
            SubElement(group, "polygon", points=points, fill=css(paint), stroke=css(paint))
    words = SubElement(svg, "g", {"font-family": "system-ui, sans-serif"})
    for (x, y), text, height, paint, bold in picture.labels:
        font = {"font-size": str(height), "font-weight": "600" if bold else "400"}
        SubElement(words, "text", font, x=f"{x:g}", y=f"{y:g}", fill=css(paint)).text = text
    return tostring(svg, encoding="unicode")
