from cognomen.works.listings import Listing as Listing
from cognomen.works.listings import listings as listings
