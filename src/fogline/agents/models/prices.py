"""What tokens cost, by the price list in the `genai-prices` package."""

from fogline.agents.models.providers import Model


def dollars_for(
    model: Model, input_tokens: int, output_tokens: int, cached_tokens: int = 0
) -> float | None:
    """The price of one request, or None for a model that is not on the list.

    `cached_tokens` are a part of `input_tokens`. Some models charge more for a very long prompt, so
    to price many requests, multiply the price of a typical one.
    """
    # The price list is slow to load, and the light install does not have it.
    import genai_prices

    usage = genai_prices.Usage(
        input_tokens=input_tokens, output_tokens=output_tokens, cache_read_tokens=cached_tokens
    )
    provider = model.provider
    try:
        if provider.wire == "compatible":
            price = genai_prices.calc_price(usage, model.name, provider_api_url=provider.base_url)
        else:
            price = genai_prices.calc_price(usage, model.name, provider_id=provider.wire)
    except LookupError:
        return None
    return float(price.total_price)
