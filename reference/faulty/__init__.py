"""Published variants that are wrong or that leak. They exist to be checked, never to be used."""
