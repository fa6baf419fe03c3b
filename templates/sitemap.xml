<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for page in pages.values() if page.name != "404" %}
<url><loc>{{ site.base_url }}{{ page.route }}</loc></url>
{% endfor %}
</urlset>
